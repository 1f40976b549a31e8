import { expect, onTestFinished, test } from 'vitest';
import { startProgram } from '../support/program';
import { connectPhone, joinPhones } from '../support/socket-client';

// Other tests of names run the source, where no bundler stands between a library and its JSON.
test('the built host knows a Cyrillic А for a Latin one', async () => {
  const program = await startProgram();
  const phones = [...(await joinPhones(program, ['Ana'])), await connectPhone(program)];
  onTestFinished(async () => {
    for (const phone of phones) phone.close();
    await program.stop();
  });
  expect(await phones[1].send({ type: 'join', name: '\u0410na' })).toMatchObject({
    reason: expect.stringContaining('already has that name'),
  });
});
