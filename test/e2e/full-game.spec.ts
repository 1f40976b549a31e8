import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { seededChance } from '../../src-main/game/chance';
import { onLan, playByTapping } from '../support/phone-page';
import { test } from '../support/phone-party';
import { hasSeenTheWin } from '../support/socket-client';

async function scan(tv) {
  const { data, width, height } = PNG.sync.read(await tv.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

for (const [mode, button] of [
  ['skrull', 'Skrull'],
  ['classic', 'Classic Skull'],
]) {
  test(`three guests scan the TV and tap their way through ${button}`, async ({ page: tv, party }) => {
    await tv.goto(onLan(party.program.tableUrl));
    let scanned = '';
    await expect.poll(async () => (scanned = await scan(tv))).toBe(party.program.joinUrl);

    // Fewer pixels for a machine with no GPU to draw while the game is played.
    await tv.setViewportSize({ width: 480, height: 270 });

    const phones = [];
    for (const name of ['Ana', 'Bo', 'Chidi']) {
      const phone = await party.phone();
      await phone.visit(scanned);
      await phone.join(name);
      phones.push(phone);
    }
    const [host] = phones;
    await host.tap(button);
    await host.startGame();
    for (const phone of phones) await expect(phone.cards).toBeVisible();

    await playByTapping(phones, seededChance(1));

    await party.tv.until(hasSeenTheWin);
    const { frame, party: view } = party.tv.state;
    expect(frame.table).toMatchObject({ mode, phase: 'over' });
    expect(frame.table.rules.length > 0).toBe(mode === 'skrull');
    const winner = view.players[frame.table.winner].name;
    for (const [seat, phone] of phones.entries()) {
      await expect(phone.ending).toHaveText(seat === frame.table.winner ? 'You win!' : `${winner} wins!`);
      await expect(phone.move).toBeHidden();
    }
    await expect(tv.getByText(winner).first()).toBeAttached();

    await host.tap('Play again');
    for (const phone of phones) await expect(phone.ending).toBeHidden();
    await expect(host.cards).toBeVisible();
  });
}

test('with every rule card in play, no run of presses reaches a dead end', async ({ party }) => {
  const ana = await party.join('Ana');
  const pinned = party.tv.state.rules.map(({ id }) => id);
  await party.tv.must({ type: 'configure', settings: { pinned } });
  const { phones } = await party.scripted('Bo', 'Chidi', 'Dee');
  for (const [seed, phone] of phones.entries()) phone.autoplay(seed);
  await ana.startGame();
  await expect(ana.move).toBeVisible();

  const chance = seededChance(2);
  const draws = Array.from({ length: 5000 }, () => chance(2 ** 30, 'bot'));
  const presses = await ana.page.evaluate(async (draws) => {
    let pressed = 0;
    while (!document.querySelector('.over')) {
      const move = document.querySelector('[aria-label="Your move"]');
      const buttons = move?.querySelectorAll<HTMLElement>('button:enabled');
      if (buttons?.length === 0) throw new Error(`No way on from: ${move.textContent}`);
      buttons?.[draws[pressed++] % buttons.length].click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return pressed;
  }, draws);
  expect(presses).toBeGreaterThan(1);
  await expect(ana.ending).toBeVisible();
});
