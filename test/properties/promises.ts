/** What decisions and tables told the screens beforehand, against what the engine then did. */
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { choicesFor } from '../../src-main/game/choices';
import { legalMoves } from '../../src-main/game/decision';
import { viewOf } from '../../src-main/game/state';
import { neededFor } from '../../src-shared/decision';
import { english } from '../../src-shared/language/english';
import { isMatchPoint, rosesToFind } from '../../src-shared/table';

/** What a seat was told of the bid that it made in this step. */
function promiseOf({ state, seat, move, ruleSet, beats }) {
  const decision = choicesFor(viewOf(state, seat), ruleSet);
  const range = decision.raise ?? decision.open;
  const amount = move.amount ?? beats[0].event.amount;
  const { danger, winsFrom = Number.POSITIVE_INFINITY } = range;
  const warning = danger && amount >= danger.from ? danger : null;
  return { amount, needed: neededFor(range, amount), wins: amount >= winsFrom, warning };
}

/** A decision whose moves the cards in play have changed names at least one of them, and only them. */
function checkCauses({ state, seat, ruleSet }) {
  const view = viewOf(state, seat);
  const { table } = view;
  if (table.rules.length === 0) return;
  const decision = choicesFor(view, ruleSet);
  const named = decision.because?.map(({ rule }) => rule) ?? [];
  assert(
    named.every((id) => table.rules.includes(id)),
    'A card that is not in play is named',
  );
  const plainMoves = legalMoves({ ...view, table: { ...table, rules: [] } }, ruleSet);
  assert(
    named.length > 0 || isDeepStrictEqual(legalMoves(view, ruleSet), plainMoves),
    'The controls changed with no word of why',
  );
  checkBlocks(decision, ruleSet.inPlay(table));
}

/** A phone hides every reason once it has told a cause that `blocks`, so each must come from a card. */
function checkBlocks({ because = [], play, stacks = [play] }, cards) {
  const reasons = stacks.flatMap((choice) => choice?.blocked ?? []).map(english);
  for (const reason of reasons) {
    assert.equal(
      because.some(({ blocks }) => blocks),
      cards.some(({ name }) => reason.includes(english(name))),
      `"${reason}" and the causes disagree`,
    );
  }
}

function checkFlip({ beats }) {
  const [{ event: flip }, ...rest] = beats;
  const has = (type) => rest.some(({ event }) => event.type === type);
  if (has('won')) assert.equal(flip.atStake, 'game');
  else if (has('out')) assert(flip.atStake, 'A flip put a player out with nothing at stake');
}

const flipsOpen = ({ state, seat, ruleSet }) =>
  legalMoves(viewOf(state, seat), ruleSet).filter(({ type }) => type === 'flip').length;

export function checkPromises(steps) {
  const promises = new Map();
  let challenge = null;
  /** The challenger could have flipped otherwise, so a loss may be their own doing. */
  let hadChoice = false;
  for (const [index, step] of steps.entries()) {
    const { seat, move, beats } = step;
    if (index % 3 === 0) checkCauses(step);
    if (move.type === 'bid' || move.type === 'roll') promises.set(seat, promiseOf(step));
    if (move.type === 'flip') checkFlip(step);
    if (move.type === 'flip') hadChoice ||= flipsOpen(step) > 1;

    for (const {
      event,
      after: { table },
    } of beats) {
      if (table.phase === 'bid') assert.equal(rosesToFind(table), promises.get(table.bid.seat).needed);
      if (event.type === 'challenge') {
        hadChoice = false;
        challenge = { ...promises.get(event.seat), matchPoint: isMatchPoint(table) };
        assert.deepEqual([event.amount, event.needed], [challenge.amount, challenge.needed]);
      }
      if (event.type === 'scored') checkWin(event, challenge, table);
      if (event.type === 'failed' && event.cause === 'own-stack') {
        assert(challenge.warning || hadChoice, 'A bid was lost on its own stack with no warning');
      }
    }
  }
}

function checkWin({ points }, { wins, matchPoint, warning }, { challenge }) {
  assert(!wins || points === 2, 'A bid that was to win the game did not');
  assert(points < 2 || matchPoint, 'The game was won with no match point shown');
  const rivalRose = challenge.flips.some(
    ({ stack, counts }) => stack !== challenge.seat && counts === 'rose',
  );
  assert(!matchPoint || !rivalRose || points === 2, 'A match point was made, and did not win');
  assert(!warning?.certain, 'A bid that was certain to lose has won');
}
