/** What must hold at every beat and every step of any game. */
import assert from 'node:assert/strict';
import { apply } from '../../src-main/game/apply';
import { choicesFor } from '../../src-main/game/choices';
import { legalMoves } from '../../src-main/game/decision';
import { RULE_CARDS } from '../../src-main/game/deck';
import { viewOf } from '../../src-main/game/state';
import { CARDS } from '../../src-shared/game';
import { cardsOf, countsOf } from '../../src-shared/table';

const upTo = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** Every card is in exactly one place, and the public counts and each owner's knowledge agree with it. */
export function checkBeat({ event, after: { table, secrets } }) {
  const everywhere = cardsOf(secrets.discards);
  assert.equal(table.discards, everywhere.length);
  table.seats.forEach(({ owned, down }, seat) => {
    const { hand, stack } = secrets.seats[seat];
    const faceUp = table.challenge?.flips.filter((flip) => flip.stack === seat).map(({ card }) => card) ?? [];
    const cards = [...cardsOf(hand), ...secrets.stacks[seat], ...faceUp];
    assert(owned === cards.length && down === secrets.stacks[seat].length, `Seat ${seat} is miscounted`);
    const known = (order) => (table.shuffled ? order.toSorted() : order).join();
    assert.equal(known(stack), known(secrets.stacks[seat]));
    everywhere.push(...cards);
  });
  const players = table.seats.length;
  const { rose, skull, dud } = countsOf(everywhere);
  assert.equal(
    [rose, skull, dud].join(),
    [3 * players, players, table.mode === 'skrull' ? players : 0].join(),
  );

  const ruleCards = [...table.rules, ...table.deck, ...(table.offer?.rules ?? [])];
  assert.equal(new Set(ruleCards).size, ruleCards.length);
  if (table.mostRules) {
    assert(
      table.pinned.every((id) => table.rules.includes(id)),
      'A pinned card has retired',
    );
    assert(table.rules.length - table.pinned.length <= table.mostRules, 'Too many rules are in play');
  }
  assert(
    (event.by ?? []).every((id) => table.rules.includes(id)),
    'A card that is not in play is credited',
  );
  assert.equal(table.awaiting.join(), table.awaiting.toSorted().join());
  assert.equal(table.bid !== null, table.phase === 'bid' || table.phase === 'flip');
  assert.equal(table.winner !== null, table.phase === 'over');
}

export function checkEnd({ table: { seats, winner, awaiting } }) {
  const hasWon = ({ points, owned }, seat) =>
    points === 2 || (owned > 0 && seats.every((other, index) => index === seat || other.owned === 0));
  assert.deepEqual([seats.map(hasWon), awaiting], [seats.map((_, seat) => seat === winner), []]);
}

/** A saved state plays on as the live one does, and so does one whose rules arrived in another order. */
export function checkSavedAndReordered({ state, seat, move, again, ruleSet, beats }) {
  const saved = JSON.parse(JSON.stringify(state));
  assert.deepEqual(saved, state);
  // Which card is the oldest does matter to a table that retires them.
  if (!state.table.mostRules) saved.table.rules.reverse();
  assert.deepEqual(choicesFor(viewOf(saved, seat), ruleSet), choicesFor(viewOf(state, seat), ruleSet));
  const inOneOrder = (value) =>
    JSON.stringify(value, (key, part) => (key === 'rules' ? part.toSorted() : part));
  assert.equal(inOneOrder(apply(saved, seat, move, again(), ruleSet).value), inOneOrder(beats));
}

const plays = (size) =>
  size ? plays(size - 1).flatMap((cards) => CARDS.map((card) => [...cards, card])) : [[]];
const SEATS = upTo(-1, 10);
const USES = [undefined, 'no-such-card', ...RULE_CARDS.filter(({ offer }) => offer).map(({ id }) => id)];

/** Well-formed moves, legal or not, written without the engine's help. */
const CANDIDATES = [
  ...upTo(0, 3).flatMap((size) => plays(size).map((cards) => ({ type: 'play', cards }))),
  ...upTo(4, 6).map((size) => ({ type: 'play', cards: ['dud', 'skull', ...Array(size - 2).fill('rose')] })),
  ...upTo(-1, 51).map((amount) => ({ type: 'bid', amount })),
  { type: 'roll' },
  { type: 'pass' },
  ...SEATS.flatMap((stack) =>
    USES.flatMap((use) => [undefined, 'bottom'].map((from) => ({ type: 'flip', stack, from, use }))),
  ),
  ...SEATS.map((stack) => ({ type: 'peek', stack })),
  ...CARDS.map((card) => ({ type: 'discard', card })),
  ...SEATS.map((index) => ({ type: 'take', index })),
  ...SEATS.map((starter) => ({ type: 'appoint', starter })),
  ...['no-such-card', ...RULE_CARDS.map(({ id }) => id)].map((rule) => ({ type: 'choose', rule })),
].map((move) => ({ move, key: JSON.stringify(move) }));

/** Listed moves are accepted; any other is refused in a sentence, and draws nothing. */
export function checkMenu({ state, seat: mover, ruleSet }, chance) {
  const { table } = state;
  const seat = chance(4, 'bot') ? mover : chance(table.seats.length, 'bot');
  const moves = legalMoves(viewOf(state, seat), ruleSet);
  const listed = new Set(moves.map((move) => JSON.stringify(move)));
  assert.equal(listed.size, moves.length, 'A move is listed twice');
  assert.equal(moves.length > 0, table.awaiting.includes(seat));
  for (const move of moves)
    assert(apply(state, seat, move, chance, ruleSet).ok, `${JSON.stringify(move)} is refused`);

  for (const { move, key } of CANDIDATES) {
    const isLoneCard = move.from === 'bottom' && table.seats[move.stack]?.down === 1;
    if (listed.has(key) || (isLoneCard && listed.has(JSON.stringify({ ...move, from: undefined })))) continue;
    const { ok, reason } = apply(state, seat, move, () => assert.fail('A refused move drew'), ruleSet);
    if (ok || !/^[A-Z].*\.$/.test(reason)) assert.fail(`${key} is not listed, and gives "${reason}"`);
  }
}
