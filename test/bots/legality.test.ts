import { describe, expect, test } from 'vitest';
import { BASELINES } from '../../src-main/bots/baselines';
import { chooseMove } from '../../src-main/bots/bot';
import { BOT_CAST } from '../../src-main/bots/cast';
import { policyNamed } from '../../src-main/cli/simulate';
import { defaultSetup, playGame } from '../../src-main/cli/simulate-games';
import { seededChance } from '../../src-main/game/chance';
import { RULE_CARDS, ruleSetWith } from '../../src-main/game/deck';
import { HOUSE_EFFECT_IDS, HOUSE_EFFECTS } from '../../src-shared/house-cards';
import { BOT_LEVELS } from '../../src-shared/party';
import { game } from '../support/game';

const IDS = RULE_CARDS.map(({ id }) => id);
const NAMES = [...BOT_LEVELS, ...Object.keys(BASELINES)];
/** Multiplies the games played, for a longer search. */
const SCALE = Number(process.env.SKRULL_BOT_GAMES ?? 1);

/** Any policy may make any move, as when seats change hands, so bots meet positions not of their making. */
function anyoneAtAll(view, history, chance, ruleSet) {
  const name = NAMES[chance(NAMES.length, 'bot')];
  const { temperament } = BOT_CAST[chance(BOT_CAST.length, 'bot')];
  return policyNamed(BOT_LEVELS.includes(name) ? `${name}:${temperament}` : name)(
    view,
    history,
    chance,
    ruleSet,
  );
}

/** The engine refuses an illegal move, and playGame then throws. */
function expectGamesToEnd(games, setupFor, policy = anyoneAtAll) {
  for (let seed = 0; seed < games * SCALE; seed++) {
    const chance = seededChance(seed);
    const setup = setupFor(3 + chance(4, 'bot'), chance);
    expect(playGame(setup, Array(setup.players).fill(policy), chance).end.table.phase).toBe('over');
  }
}

describe('every move is legal', () => {
  test('in Classic', () => expectGamesToEnd(12, (players) => defaultSetup('classic', players)));

  test.each(IDS)('with %s', (id) =>
    expectGamesToEnd(1, (_, chance) => ({
      mode: 'skrull',
      players: 3 + ((IDS.indexOf(id) + chance(4, 'bot')) % 4),
      rules: [id],
    })),
  );

  test('with every card at once', () =>
    expectGamesToEnd(6, (players) => defaultSetup('skrull', players, IDS)));

  test('with random mixes', () =>
    expectGamesToEnd(12, (players, chance) => {
      const pinned = IDS.filter(() => chance(3, 'bot') === 0);
      return { ...defaultSetup('skrull', players, pinned), ruleEvery: 1 };
    }));

  test('with hands that no deal gives', () =>
    expectGamesToEnd(12, (players, chance) => {
      const anyCard = () => ['rose', 'rose', 'skull', 'dud'][chance(4, 'bot')];
      const hands = Array.from({ length: players }, () =>
        Array.from({ length: 1 + chance(5, 'bot') }, anyCard),
      );
      return {
        ...defaultSetup(
          'skrull',
          players,
          IDS.filter(() => chance(4, 'bot') === 0),
        ),
        hands,
      };
    }));

  test('at big tables, with every table option', () =>
    expectGamesToEnd(4, (players, chance) => ({
      ...defaultSetup(chance(3, 'bot') ? 'skrull' : 'classic', players + 4),
      ruleEvery: 1,
      ruleChoice: true,
      mostRules: 4,
      suddenDeath: 5,
    })));

  test('with house cards at their extremes', () => {
    const houseCards = HOUSE_EFFECT_IDS.flatMap((effect) =>
      ['least', 'most'].map((end) => ({
        id: `house-${effect}-${end}`,
        name: effect,
        text: effect,
        picture: 'house',
        effects: [{ effect, amount: HOUSE_EFFECTS[effect].range?.[end] }],
      })),
    );
    const ids = houseCards.map(({ id }) => id);
    for (let seed = 0; seed < 12 * SCALE; seed++) {
      const chance = seededChance(seed);
      const rules = ids.filter(() => chance(10, 'bot') === 0);
      const setup = { mode: 'skrull', players: 3 + (seed % 4), rules, deck: ids, ruleChoice: true };
      const { end } = playGame(
        setup,
        Array(setup.players).fill(anyoneAtAll),
        chance,
        ruleSetWith(houseCards),
      );
      expect(end.table.phase).toBe('over');
    }
  });

  test('with no history to read', () =>
    expectGamesToEnd(
      4,
      (players) => ({ ...defaultSetup('skrull', players), ruleEvery: 1 }),
      (view, _history, chance) => anyoneAtAll(view, [], chance),
    ));
});

test('a bot that has just sat down plays as one that has been there all along', () => {
  const hard = policyNamed('hard');
  const comparing = (view, history, chance) => {
    const seed = chance(1000, 'bot');
    const move = hard(view, history, seededChance(seed));
    expect(hard(view, [...history], seededChance(seed))).toEqual(move);
    return move;
  };
  const normal = policyNamed('normal');
  expectGamesToEnd(
    3,
    (players) => ({ ...defaultSetup('skrull', players), ruleEvery: 1 }),
    (view, history, chance) => (view.seat === 0 ? comparing : normal)(view, history, chance),
  );
});

test('asking a seat that owes nothing is an error', () => {
  expect(() => chooseMove('hard', '', game().view(1), [], seededChance(0))).toThrow('Seat 1 owes no move.');
});
