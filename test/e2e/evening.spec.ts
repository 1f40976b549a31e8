/** One whole evening through the built program. Ana, Femi and Gus tap real pages; the others are sockets. */
import { expect, test } from '@playwright/test';
import { movesOf } from '../../src-main/game/decision';
import { PhonePage } from '../support/phone-page';
import { startProgram } from '../support/program';
import { hasSeenTheWin, joinPhones } from '../support/socket-client';
import { TvPage } from '../support/tv-page';

const PLOTTERS = [1, 2, 3, 4];

/** The four sockets lay out their Roses for Bo to find, which usually ends a game in two rounds. */
function appealOf(move, seat, { stack }) {
  if (move.type === 'play')
    return stack.length || move.cards.some((card) => card !== 'rose') ? 0 : 20 + move.cards.length;
  if (move.type === 'bid') return seat === 1 && move.amount <= 12 ? move.amount : -move.amount;
  if (move.type === 'flip') return Number(PLOTTERS.includes(move.stack) && !move.use);
  return 1;
}

function conspire(phone) {
  function act() {
    const { frame, you } = phone.state;
    if (!frame?.prompt) return;
    const appeal = (move) => appealOf(move, you.member.seat, frame.secrets);
    const [move] = movesOf(frame.prompt.decision, frame.secrets.hand).sort((a, b) => appeal(b) - appeal(a));
    phone.send({ type: 'move', prompt: frame.prompt.id, move });
  }
  phone.listen(act);
  act();
}

/** Seat 0 taps its way to the end of the game, and never raises. `witness` says when it is awaited. */
async function playSafe(phone, witness) {
  const isOver = () => hasSeenTheWin(witness.state);
  for (;;) {
    await witness.until(({ frame }) => isOver() || frame.table.awaiting.includes(0));
    if (isOver()) return;
    const { table } = witness.state.frame;
    await (table.phase === 'bid' ? phone.tap(/^Pass$/) : phone.answer());
    await witness.until(({ frame }) => JSON.stringify(frame.table) !== JSON.stringify(table));
  }
}

test('an evening with a latecomer, a leaver, a pause, a rematch and a replay', async ({ browser }) => {
  const program = await startProgram();
  const tv = await TvPage.open(browser, program.tableUrl, {
    viewport: { width: 960, height: 540 },
    reducedMotion: 'reduce',
  });
  const ana = await PhonePage.joined(browser, program.joinUrl, 'Ana');
  const others = await joinPhones(program, ['Bo', 'Chidi', 'Dee', 'Eli']);
  const femi = await PhonePage.joined(browser, program.joinUrl, 'Femi');
  const gus = await PhonePage.create(browser);
  const [bo] = others;
  const stage = tv.page.locator('#stage');

  try {
    await test.step('six players start', async () => {
      await tv.click('Menu', 'Rule cards', 'First game');
      await ana.startGame();
      await ana.answer();
      await bo.until(({ frame }) => frame?.prompt);
      expect(bo.state.party.players).toHaveLength(6);
    });

    await test.step('a seventh arrives, and watches', async () => {
      await gus.visit(program.joinUrl);
      await gus.join('Gus');
      await expect(gus.button('Seat me next game')).toHaveAttribute('aria-pressed', 'true');
      await expect(gus.cards).toBeHidden();
    });

    await test.step('Femi leaves, and a bot takes the seat', async () => {
      await femi.tap('Menu', 'Leave the party', /^Leave$/);
      await bo.until(({ party }) => party.players[5].bot);
      await expect(stage).toContainText(bo.state.party.players[5].name);
      await femi.close();
    });

    await test.step('a pause holds the game', async () => {
      await tv.keys('p');
      await expect(tv.region('Paused')).toBeVisible();
      await expect(gus.page.getByText('The game is paused.')).toBeVisible();
      const { prompt, secrets } = bo.state.frame;
      const [move] = movesOf(prompt.decision, secrets.hand);
      expect(await bo.send({ type: 'move', prompt: prompt.id, move })).toMatchObject({
        reason: 'The game is paused.',
      });
      await ana.tap('Resume');
      await expect(tv.region('Paused')).toBeHidden();
    });

    for (const phone of others) conspire(phone);
    await playSafe(ana, bo);
    const { table } = bo.state.frame;
    const firstCast = bo.state.party.players.map(({ name }) => name);
    const winner = firstCast[table.winner];

    await test.step('the TV tells the story, and keeps the score', async () => {
      await expect(tv.sheet).toContainText(`${winner} wins!`);
      await expect(tv.sheet).toContainText(bo.state.party.recap.moments[0].text);
      await tv.keys('s');
      await expect(tv.sheet.getByRole('row').nth(1)).toContainText(winner);
    });

    await test.step('one tap starts a rematch that seats the seventh', async () => {
      await ana.tap('Play again');
      await expect(gus.cards).toBeVisible();
      await bo.until(({ party }) => party.stage === 'game');
      expect(bo.state.party.players.map(({ name }) => name).sort()).toEqual([
        'Ana',
        'Bo',
        'Chidi',
        'Dee',
        'Eli',
        'Gus',
      ]);
      await expect(tv.sheet).toBeHidden();
      await expect(stage).toContainText('Gus');
    });

    await test.step('the first game, and only that, can be replayed', async () => {
      await tv.click('Menu', 'Replays');
      await expect(tv.button(/ won /)).toHaveCount(1);
      await tv.click(new RegExp(`^${winner} won`), 'Pause');
      // Who was dealt in, and not the bot that took the seat later.
      await expect(stage).toContainText('Femi');
      await expect(stage).not.toContainText('Gus');

      await tv.click(/^Round \d+ of/, `Round ${table.round}`);
      await expect(tv.region('Replay')).toContainText(`Round ${table.round} of ${table.round}`);
      const progress = tv.region('Replay').getByRole('progressbar');
      const step = Number(await progress.getAttribute('value'));
      await tv.keys('ArrowRight');
      await expect(progress).toHaveAttribute('value', String(step + 1));
      await tv.keys('ArrowLeft');
      await expect(progress).toHaveAttribute('value', String(step));
      await tv.keys(' ');
      await expect(progress).not.toHaveAttribute('value', String(step));
      await tv.keys(...Array(Number(await progress.getAttribute('max')) - step).fill('ArrowRight'));
      await expect(stage).toContainText(new RegExp(`${winner} (is the last one standing, and )?wins`));
      await tv.keys('Escape');
    });

    await test.step('the rematch goes on where it stood', async () => {
      await tv.click('Resume');
      await expect(stage).toContainText('Gus');
      await ana.answer();
      await expect(gus.move).toBeVisible();
    });
    expect([tv, ana, femi, gus].flatMap(({ faults }) => faults)).toEqual([]);
  } finally {
    await Promise.allSettled([...others, tv, ana, femi, gus].map((client) => client.close()));
    await program.stop();
  }
});
