/** Playwright's `test`, with the built program running and everything that joined it closed afterwards. */
import { test as base, expect } from '@playwright/test';
import { PhonePage } from './phone-page';
import { startProgram } from './program';
import { scriptedSeats } from './scripted-seats';
import { connectTable, joinPhones } from './socket-client';

export const test = base.extend({
  /** Options for every phone of the test, such as a `locale`. */
  phoneOptions: [{}, { option: true }],
  party: async ({ browser, phoneOptions }, use) => {
    const program = await startProgram();
    const tv = await connectTable(program);
    const phones: PhonePage[] = [];
    const sockets = [tv];

    const party = {
      program,
      tv,
      /** A phone with nothing loaded. The test fails if it ends with `faults`. */
      async phone(options = {}) {
        phones.push(await PhonePage.create(browser, { ...phoneOptions, ...options }));
        return phones.at(-1);
      },
      async join(name, phone?: PhonePage) {
        const joiner = phone ?? (await party.phone());
        await joiner.visit(program.joinUrl);
        await joiner.join(name);
        return joiner;
      },
      async scripted(...names) {
        const joined = await joinPhones(program, names);
        sockets.push(...joined);
        return { ...scriptedSeats(joined), phones: joined };
      },
      /** Ana, on a real phone, hosts and is first to play in a game of Skrull with only these rule cards. */
      async game({ phone = undefined, pinned = [], settings = {} } = {}) {
        const ana = await party.join('Ana', phone);
        const seats = await party.scripted('Bo', 'Chidi');
        await tv.must({ type: 'configure', settings: { deck: [], pinned, ...settings } });
        await ana.startGame();
        await expect(ana.move).toBeVisible();
        return { ana, seats };
      },
    };
    await use(party);

    const faults = phones.flatMap((phone) => phone.faults);
    for (const socket of sockets) socket.close();
    await Promise.all(phones.map((phone) => phone.close()));
    await program.stop();
    expect(faults).toEqual([]);
  },
});
