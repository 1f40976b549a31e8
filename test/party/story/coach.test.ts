/** Reads every hint and every word of coaching back, and asks the engine whether it was true. */
import { expect, test } from 'vitest';
import { apply } from '../../../src-main/game/apply';
import { seededChance } from '../../../src-main/game/chance';
import { decisionFor, legalMoves } from '../../../src-main/game/decision';
import { RULE_TEXTS } from '../../../src-main/game/deck';
import { lastState, viewOf } from '../../../src-main/game/state';
import { coachingFor } from '../../../src-main/party/story/coaching';
import { hintFor } from '../../../src-main/party/story/hints';
import { english } from '../../../src-shared/language/english';
import { playOut } from '../../support/playout';
import { NAMES } from './games';

const IDS = RULE_TEXTS.map(({ id }) => id);
const games = Array.from({ length: 120 }, (_, seed) => {
  const chance = seededChance(seed);
  const rules = IDS.filter(() => chance(6, 'rule') === 0);
  const deck = IDS.filter((id) => !rules.includes(id));
  const cards = seed % 10 ? { mode: 'skrull', rules, deck, ruleChoice: seed % 3 === 0 } : { mode: 'classic' };
  return playOut({ ...cards, players: 3 + (seed % 3) }, seed);
});

const beatsAfter = (state, seat, move) => apply(state, seat, move, (bound) => bound - 1).value;
const eventsAfter = (state, seat, move) => beatsAfter(state, seat, move).map(({ event }) => event);
const movesOf = ({ state, seat }, ...types) =>
  legalMoves(viewOf(state, seat)).filter(({ type }) => types.includes(type));

/** Makes the move, has everyone else pass, and gives the beats up to the challenge. */
function unopposed({ state, seat }, move) {
  const beats = beatsAfter(state, seat, move);
  for (let now = lastState(beats); now.table.phase === 'bid'; now = lastState(beats))
    beats.push(...beatsAfter(now, now.table.awaiting[0], { type: 'pass' }));
  return beats;
}

/** This seat's challenge after each bid that it may make, unless a sealed answer beats it. */
const challengesOf = (step) =>
  movesOf(step, 'bid', 'roll')
    .map((move) => lastState(unopposed(step, move)))
    .filter(({ table }) => table.challenge.seat === step.seat);

const stacksOpen = (state) =>
  movesOf({ state, seat: state.table.challenge.seat }, 'flip').map(({ stack }) => stack);

/** What every flip on offer would do if its card were `card`. In the play phase, those of a challenge to come. */
function flipsOf(step, card) {
  const states = step.state.table.phase === 'flip' ? [step.state] : step.comingFlips;
  return states.flatMap((state) => {
    const { seat } = state.table.challenge;
    const stacks = state.secrets.stacks.map((stack) => stack.map(() => card));
    return movesOf({ state, seat }, 'flip').map((move) => {
      const [flipped, next] = eventsAfter({ ...state, secrets: { ...state.secrets, stacks } }, seat, move);
      return {
        ...flipped,
        isOwn: move.stack === seat,
        loses: next?.type === 'failed' && next.cause !== 'short',
      };
    });
  });
}

const plain = (step, card) => flipsOf(step, card).filter(({ use }) => !use);
const dudsCount = (own, other) => (step) =>
  plain(step, 'dud').every(({ isOwn, counts }) => counts === (isOwn ? own : other));
const ruleNamed = (name) => RULE_TEXTS.find((rule) => rule.name === name).id;
const optionsOf = ({ state, seat }) =>
  decisionFor(viewOf(state, seat)).stacks.flatMap(({ options }) => options);

const offerCounts =
  (skull, rose) =>
  (step, [label]) => {
    const { rule } = optionsOf(step).find((option) => option.label === label);
    const counts = (card) => new Set(flipsOf(step, card).flatMap((f) => (f.use === rule ? f.counts : [])));
    return [...counts('skull')].join() === skull && [...counts('rose')].join() === rose;
  };

/** Whether this seat, having passed, is asked again after a raise. Null if no raise can leave room. */
function isAskedAgain({ state, seat }) {
  let now = lastState(beatsAfter(state, seat, { type: 'pass' }));
  if (now.table.phase !== 'bid') return null;
  const [raiser] = now.table.awaiting;
  now = lastState(beatsAfter(now, raiser, movesOf({ state: now, seat: raiser }, 'bid')[0]));
  if (now.table.phase !== 'bid') return null;
  while (now.table.phase === 'bid' && !now.table.awaiting.includes(seat))
    now = lastState(beatsAfter(now, now.table.awaiting[0], { type: 'pass' }));
  return now.table.phase === 'bid';
}

const made = (step, type) => step.beats.map(({ event }) => event).find((event) => event.type === type);
const ownFirst = (step) =>
  challengesOf(step).every((state) => stacksOpen(state).every((s) => s === step.seat));
const shuffles = (step) => challengesOf(step).map(({ table }) => table.shuffled === true);

const HINTS = {
  'flips a Skull loses the challenge, even': (step) => flipsOf(step, 'skull').every(({ loses }) => loses),
  'flips a Skull loses the challenge, unless they use a rule card: (.*)\\.': (step, [names]) =>
    flipsOf(step, 'skull').every(
      ({ loses, use }) =>
        loses !==
        names
          .split(/, | and /)
          .map(ruleNamed)
          .includes(use),
    ),
  'A Dud does nothing': dudsCount('nothing', 'nothing'),
  'A Dud counts as a Skull': dudsCount('skull', 'skull'),
  'any other as a Skull': dudsCount('rose', 'skull'),
  'any other does nothing': dudsCount('rose', 'nothing'),
  'A die picks the opening bid, at most (\\d+)': (step, [most]) =>
    eventsAfter(step.state, step.seat, { type: 'roll' })[0].amount === Number(most),
  'A bid of (\\d+) would need (\\d+)': (step, [amount, needed]) =>
    challengesOf(step).every(
      ({ table: { challenge: c } }) => c.amount !== Number(amount) || c.needed === Number(needed),
    ),
  'promises to find that many': (step) =>
    challengesOf(step).every(({ table: { challenge } }) => challenge.needed === challenge.amount),
  'need not come first': (step) =>
    challengesOf(step).every((state) => stacksOpen(state).some((s) => s !== step.seat)),
  'own stack first, after it is shuffled': (step) => ownFirst(step) && !shuffles(step).includes(false),
  'own stack first\\.': (step) => ownFirst(step) && !shuffles(step).includes(true),
  'A pass lasts for this round': (step) => isAskedAgain(step) !== true,
  'A pass lasts until someone raises': (step) => isAskedAgain(step) !== false,
  'On a plain flip': (step) =>
    plain(step, 'skull').every(({ loses }) => loses) &&
    plain(step, 'rose').every(({ counts }) => counts === 'rose'),
  '^A Rose counts, and': (step) =>
    flipsOf(step, 'skull').every(({ loses }) => loses) &&
    flipsOf(step, 'rose').every(({ counts }) => counts === 'rose'),
  '(.*): see a top card': (step, [label]) =>
    optionsOf(step).find((o) => o.label === label).move.type === 'peek',
  '(.*): what would be a Skull counts as a Rose': offerCounts('rose', 'skull'),
  '(.*): what would be a Skull does nothing': offerCounts('nothing', 'rose'),
  '(.*): the card does nothing': offerCounts('nothing', 'nothing'),
  'Everyone will see': (step) => made(step, 'lost').card === step.move.card,
  'Nobody will see': (step) => made(step, 'lost').card === undefined,
  'pure luck': (step) =>
    new Set(
      movesOf(step, 'take').map((move) =>
        JSON.stringify(lastState(beatsAfter(step.state, step.seat, move)).secrets),
      ),
    ).size === 1,
  'starts the next round': (step) => lastState(step.beats).table.starter === step.move.starter,
  'in play for everyone': (step) => lastState(step.beats).table.rules.includes(step.move.rule),
};

function check(claims, seen, text, subject, where) {
  const pattern = Object.keys(claims).find((candidate) => text.match(candidate));
  seen.add(pattern);
  expect(claims[pattern]?.(subject, text.match(pattern).slice(1)), `${where}: ${text}`).toBe(true);
}

test('every hint is what the engine then does, and every wording comes up', () => {
  const seen = new Set();
  games.forEach(({ steps }, seed) => {
    steps.forEach((step, index) => {
      if (index > 40 && step.move.type !== 'appoint') return;
      const { round } = step.state.table;
      const comingFlips = steps
        .slice(index)
        .filter(({ state: { table } }) => table.round === round && table.phase === 'flip')
        .map(({ state }) => state)
        .slice(-1);
      for (const hint of hintFor(viewOf(step.state, step.seat)))
        check(HINTS, seen, english(hint), { ...step, comingFlips }, `game ${seed}, move ${index}`);
    });
  });
  expect(Object.keys(HINTS).filter((pattern) => !seen.has(pattern))).toEqual([]);
});

test('a first hint names only the cards that beat a Skull, and no Dud in Classic', () => {
  const firstHint = (setup) => {
    const [{ state, seat }] = playOut({ ...setup, players: 3 }, 1).steps;
    return hintFor(viewOf(state, seat)).map(english).join(' ');
  };
  const rules = ['Golden Gun', 'X-Ray', 'Heavy Crown'].map(ruleNamed);
  expect(firstHint({ mode: 'skrull', rules, deck: [] })).toMatch(/a rule card: Golden Gun\. .*Dud/);
  expect(firstHint({ mode: 'classic' })).not.toMatch(/Dud/);
});

const rosesFrom = ({ challenge }, isOwn) =>
  challenge.flips.filter(({ stack, counts }) => counts === 'rose' && (stack === challenge.seat) === isOwn)
    .length;
const hit = ({ end, challenge }, name) =>
  end.cause === 'other-stack' && challenge.flips.at(-1).card === 'skull' && NAMES[end.picker] === name;
const inPlay = ({ table }, names) =>
  names.split(/, | and /).every((name) => table.rules.includes(ruleNamed(name)));

const COACHING = {
  'bid of (\\d+) needed (\\d+) Roses?, under (.*)\\.': (it, [amount, needed, names]) =>
    it.challenge.amount === Number(amount) && it.challenge.found === Number(needed) && inPlay(it, names),
  'held all that you needed': (it) => it.end.type === 'scored' && rosesFrom(it, false) === 0,
  'gave you (\\d+) of the (\\d+)': (it, [own, needed]) =>
    it.end.type === 'scored' && rosesFrom(it, true) === Number(own) && rosesFrom(it, false) === needed - own,
  'That (\\w+) counted as a Skull, under (.*)\\.': (it, [card, names]) =>
    it.challenge.flips.at(-1).card === card.toLowerCase() && it.end.type === 'failed' && inPlay(it, names),
  'your own Skull': ({ end, challenge }) =>
    end.cause === 'own-stack' && challenge.flips.at(-1).card === 'skull',
  '(\\w+) bid (\\d+) with a Skull down': (it, [name, amount]) =>
    hit(it, name) && it.table.seats[it.end.picker].bid === Number(amount),
  '(\\w+) never bid': (it, [name]) => hit(it, name) && it.table.seats[it.end.picker].bid === 0,
  'ran out with (\\d+) of (\\d+)': ({ end, challenge }, [found, needed]) =>
    end.cause === 'short' && challenge.found === Number(found) && challenge.needed === Number(needed),
};

test('a challenger alone gets one true sentence, and only once the challenge has ended', () => {
  const seen = new Set();
  games.forEach(({ beats }, seed) => {
    beats.forEach(({ event: end, after: { table } }, index) => {
      if (end.type !== 'scored' && end.type !== 'failed') return;
      const coaching = (seat, shown) => coachingFor(beats.slice(0, shown), seat, (other) => NAMES[other]);
      expect([coaching(end.seat, index), coaching((end.seat + 1) % 3, index + 1)]).toEqual([null, null]);
      const text = english(coaching(end.seat, index + 1));
      check(COACHING, seen, text, { end, table, challenge: table.challenge }, `game ${seed}`);
    });
  });
  expect(Object.keys(COACHING).filter((pattern) => !seen.has(pattern))).toEqual([]);
});
