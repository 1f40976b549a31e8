import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { legalMoves } from '../../src-main/game/decision';
import { RULE_CARDS } from '../../src-main/game/deck';
import { viewOf } from '../../src-main/game/state';
import { MODES, RULE_INTERVALS } from '../../src-shared/game';
import { HOUSE_EFFECT_IDS, HOUSE_EFFECTS } from '../../src-shared/house-cards';
import { playOut } from '../support/playout';
import { checkGame } from './check-game';
import { checkNoLeak } from './other-world';

/** A longer search: SKRULL_GAMES=20 plays twenty times as many games. */
const TIMES = Number(process.env.SKRULL_GAMES ?? 1);
const IDS = RULE_CARDS.map(({ id }) => id);

/** Any eight seeds in a row cover 3 to 6 players with both ways of playing. Big tables have their own tests. */
const checkGames = (setup, count, firstSeed = 0) =>
  Array.from({ length: count * TIMES }, (_, index) => {
    const seed = firstSeed + index;
    return checkGame({ mode: 'skrull', players: 3 + ((seed >> 1) % 4), ...setup }, seed);
  });

const eventsOf = (games) => games.flatMap(({ beats }) => beats.map(({ event }) => event));

test.each(MODES)('plain games of %s hold, and end in both ways', (mode) => {
  const wins = eventsOf(checkGames({ mode }, 16)).filter(({ type }) => type === 'won');
  expect(new Set(wins.map(({ how }) => how))).toEqual(new Set(['points', 'survival']));
});

/** Whether this step would offer or do anything else with no rule in play, credits aside. */
function dependsOnRules({ state, seat, move, again, ruleSet }) {
  const course = (world) =>
    JSON.stringify(
      [legalMoves(viewOf(world, seat), ruleSet), apply(world, seat, move, again(), ruleSet)],
      (key, part) => (key === 'rules' || key === 'by' ? undefined : part),
    );
  return course(state) !== course({ ...state, table: { ...state.table, rules: [] } });
}

test.each(IDS)('games with %s alone hold, and the card changes them and is credited', (id) => {
  const games = checkGames({ rules: [id] }, 8);
  expect(games.some(({ steps }) => steps.some(dependsOnRules))).toBe(true);
  expect(eventsOf(games).some(({ by }) => by?.includes(id))).toBe(true);
});

test.each(IDS.slice(1))('games with %s and each earlier card hold', (id) => {
  const index = IDS.indexOf(id);
  for (const [earlier, other] of IDS.slice(0, index).entries()) {
    checkGames({ rules: [id, other] }, 1, (index * IDS.length + earlier + index) * TIMES);
  }
});

test('games with every card at once hold', () => {
  checkGames({ rules: IDS }, 24);
});

test.each([7, 8, 9, 10])('games of %i players hold, plain and with the whole deck', (players) => {
  for (const mode of MODES) checkGames({ mode, players }, 1, players);
  checkGames({ players, deck: IDS, ruleChoice: true, mostRules: 4 }, 2, players);
});

const houseCard = (effects, number = 0) => ({
  id: `house-${number}`,
  name: `House ${number}`,
  text: 'Hush.',
  picture: 'house',
  effects,
});
const amountsOf = (effect) => {
  const { range } = HOUSE_EFFECTS[effect];
  return range ? [range.least, range.most].map((amount) => ({ effect, amount })) : [{ effect }];
};

test.each(HOUSE_EFFECT_IDS)(
  'games with the house effect %s hold at both ends of its range, and it acts',
  (effect) => {
    for (const each of amountsOf(effect)) {
      const games = checkGames({ houseCards: [houseCard([each])], rules: ['house-0'] }, 4);
      expect(eventsOf(games).some(({ by }) => by?.includes('house-0'))).toBe(true);
    }
  },
);

const EXTREMES = HOUSE_EFFECT_IDS.flatMap(amountsOf);

test('games with every house effect and every card at once hold', () => {
  const houseCards = EXTREMES.map((effect, number) => houseCard([effect], number));
  checkGames({ houseCards, rules: [...IDS, ...houseCards.map(({ id }) => id)] }, 8);
});

const OPTIONS = {
  ruleChoice: fc.boolean(),
  mostRules: fc.nat(4),
  suddenDeath: fc.oneof(fc.constant(0), fc.nat(12)),
};

test('no mix of house cards and options leaves a player without a move, or makes a game endless', () => {
  const effects = fc.uniqueArray(fc.constantFrom(...EXTREMES), {
    maxLength: 2,
    selector: ({ effect }) => effect,
  });
  const mixes = fc.record({
    ...OPTIONS,
    players: fc.integer({ min: 3, max: 10 }),
    houseCards: fc.array(effects, { minLength: 2, maxLength: 12 }).map((each) => each.map(houseCard)),
    others: fc.shuffledSubarray(IDS, { maxLength: 6 }),
    pins: fc.nat(12),
  });
  const holds = ({ others, pins, ...setup }, seed) => {
    const ids = [...setup.houseCards.map(({ id }) => id), ...others];
    checkGame({ ...setup, mode: 'skrull', rules: ids.slice(0, pins), deck: ids, ruleEvery: 1 }, seed);
  };
  fc.assert(fc.property(mixes, fc.nat(), holds), { seed: 1, numRuns: 30 * TIMES });
});

test('games with random pinned cards, decks, meters and options hold', () => {
  const setups = fc.record({
    ...OPTIONS,
    mode: fc.constant('skrull'),
    players: fc.integer({ min: 3, max: 6 }),
    rules: fc.shuffledSubarray(IDS, { maxLength: 12 }),
    deck: fc.shuffledSubarray(IDS),
    ruleEvery: fc.constantFrom(...RULE_INTERVALS),
  });
  const compared = new Set();
  const holds = (setup, seed) => {
    for (const type of checkGame(setup, seed).comparedForLeaks) compared.add(type);
  };
  fc.assert(fc.property(setups, fc.nat(), holds), { seed: 1, numRuns: 60 * TIMES });
  // The leak check stops where the rules reveal something, so make sure that it still got to see these.
  expect([...compared]).toEqual(
    expect.arrayContaining([
      'played',
      'forced',
      'returned',
      'sealed',
      'shuffled',
      'peeked',
      'flipped',
      'lost',
    ]),
  );
});

const told = (beat, fact) => ({ ...beat, event: { ...beat.event, fact } });

test.each([
  ['the card played', 'played', (beat, move) => told(beat, move.cards)],
  ['a sealed answer', 'sealed', (beat, move) => told(beat, move.type)],
  ['a peek', 'peeked', (beat) => told(beat, beat.after.secrets.seats[beat.event.seat].peek)],
  ['the discard pile', 'lost', (beat) => told(beat, beat.after.secrets.discards)],
  [
    'the order after a shuffle, to its owner',
    'shuffled',
    ({ event, after: { table, secrets } }) => {
      const seats = secrets.seats.map((known, seat) => ({ ...known, stack: secrets.stacks[seat] }));
      return { event, after: { table, secrets: { ...secrets, seats } } };
    },
  ],
])('the leak check catches an engine that gives away %s', (_, type, leak) => {
  const leaky = (state, seat, move, chance) => {
    const { value } = apply(state, seat, move, chance);
    return { ok: true, value: value.map((beat) => (beat.event.type === type ? leak(beat, move) : beat)) };
  };
  const { steps } = playOut({ mode: 'skrull', players: 4, rules: ['sealed-bids', 'x-ray', 'earthquake'] }, 0);
  const chance = seededChance(0);
  expect(() => steps.map((step) => checkNoLeak(step, chance, leaky))).toThrow('can tell the worlds apart');
});
