/** What the TV says during a round, checked against what the engine then does, under random mixes of cards. */
import { expect, it } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { show } from '../../src-renderer/stage/actors/show';
import { factsOf } from '../../src-renderer/stage/facts';
import { ALL_RULES, CROWD, playGame } from './games';
import { FULL_HD, modelAt } from './states';

const GAMES = 90;

function randomSetup(seed) {
  const chance = seededChance(seed);
  const oneOf = (items) => items[chance(items.length, 'bot')];
  // Half of the games lean on the cards that change a number.
  const likely = ['heavy-crown', 'underdog', 'long-shot', 'open-casket', 'go-green', 'double-jeopardy'];
  return {
    players: oneOf([3, 3, 4, 4, 5, 6, 8, 10]),
    rules: ALL_RULES.filter((id) => chance(seed % 2 && likely.includes(id) ? 2 : 8, 'bot') === 0),
    deck: ALL_RULES,
    ruleEvery: oneOf([1, 2, 4]),
    ruleChoice: oneOf([false, true]),
    mostRules: oneOf([0, 2]),
    suddenDeath: oneOf([0, 0, 4]),
  };
}

/** The text of each piece, by its id. */
function readOff(beat, ...messages) {
  const pieces = show(modelAt(beat, ...messages), FULL_HD);
  return Object.fromEntries(pieces.map(({ id, look }) => [id, look.text ?? look.kind]));
}

function roundsOf(beats) {
  const starts = [...beats.keys()].filter((index) => beats[index].event.type === 'round');
  return starts.map((start, round) => beats.slice(start, starts[round + 1]));
}

const games = Array.from({ length: GAMES }, (_, seed) => playGame(randomSetup(seed + 1), seed + 1));
const rounds = games.flatMap(roundsOf);
const ofType = (beats, type) => beats.filter(({ event }) => event.type === type);
const rosesIn = (beats) => beats.filter(({ event }) => event.counts === 'rose').length;
/** The last that the room sees before the challenge. */
const lastBid = (round) => round[round.findIndex(({ event }) => event.type === 'challenge') - 1];

it('the Roses to find, shown during the bidding, are the Roses that make the bid', () => {
  let changed = 0;
  for (const round of rounds) {
    const bid = lastBid(round);
    const shown = Number(readOff(bid)['centre/bid']);
    if (ofType(round, 'scored').length) expect(rosesIn(round)).toBe(shown);
    else expect(rosesIn(round)).toBeLessThan(shown);
    changed += Number(shown !== bid.after.table.bid.amount);
  }
  expect(changed).toBeGreaterThan(20);
});

it('a bid that goes on to win the game was shown as one, and a bid shown as one wins it', () => {
  let unusual = 0;
  for (const round of rounds.filter((beats) => ofType(beats, 'scored').length)) {
    const bid = lastBid(round);
    const { seat } = bid.after.table.bid;
    const promised = readOff(bid)['centre/kicker'].endsWith('to win the game');
    const won = ofType(round, 'won').length > 0;
    if (won) expect(promised).toBe(true);
    // Long Shot asks for a Rose from a rival too, which only the flips can settle.
    const ventured = round.some(({ event }) => event.counts === 'rose' && event.stack !== seat);
    if (promised && ventured) expect(won).toBe(true);
    unusual += Number(won && bid.after.table.seats[seat].points === 0);
  }
  expect(unusual).toBeGreaterThan(5);
});

it('the count of Roses still to find is true after every flip', () => {
  for (const round of rounds.filter((beats) => ofType(beats, 'scored').length)) {
    const flips = ofType(round, 'flipped');
    for (const [index, flip] of flips.slice(0, -1).entries()) {
      const [shown] = readOff(flip)['centre/headline'].match(/\d+|One/);
      expect(shown === 'One' ? 1 : Number(shown)).toBe(rosesIn(flips.slice(index + 1)));
    }
  }
});

it('a flip that ends the game or knocks someone out was staged as one that could', () => {
  for (const round of rounds) {
    const { atStake } = ofType(round, 'flipped').at(-1).event;
    if (ofType(round, 'won').length) expect(atStake).toBe('game');
    else if (ofType(round, 'out').length) expect(atStake).toBeDefined();
  }
});

it('the cards that a challenger is said to lose are lost', () => {
  for (const round of rounds) {
    const losses = ofType(round, 'lost').length;
    for (const failed of ofType(round, 'failed'))
      expect(readOff(failed)['centre/kicker']).toMatch(new RegExp(` loses ${losses} card`));
  }
});

it('a new rule comes when the meter says, even from a deck of cards that would do nothing', () => {
  const deck = ['sealed-bids', 'no-take-backs', 'short-fuse', 'market-surplus', 'long-shot'];
  const shortDecks = Array.from({ length: 20 }, (_, seed) =>
    playGame({ ...randomSetup(seed + 1), rules: [], deck, ruleEvery: 1 }, seed + 1),
  );
  let passedOver = 0;
  for (const round of [...rounds, ...shortDecks.flatMap(roundsOf)]) {
    if (ofType(round, 'won').length) continue;
    const due = readOff(round[0])['rack/meter-text']?.match(/\d+/)?.[0] ?? Number.POSITIVE_INFINITY;
    expect(ofType(round, 'rule').length).toBe(Number(ofType(round, 'lost').length >= Number(due)));
    passedOver += Number(round[0].after.table.deckIdle === true);
  }
  expect(passedOver).toBeGreaterThan(20);
});

it('the lost cards add up, with those shown and those that came back', () => {
  let withBoth = 0;
  for (const beats of games) {
    for (const [index, beat] of beats.entries()) {
      if (!['lost', 'returned'].includes(beat.event.type)) continue;
      const past = beats.slice(0, index + 1);
      const texts = readOff(beat);
      const count = (id) => Number.parseInt(texts[`discards/${id}`] ?? '0', 10);
      const shown = count('rose-count') + count('skull-count') + count('dud-count');
      expect(count('card-0')).toBe(ofType(past, 'lost').length);
      expect(shown).toBe(ofType(past, 'lost').filter(({ event }) => event.card).length);
      expect(count('back')).toBe(ofType(past, 'returned').flatMap(({ event }) => event.seats).length);
      withBoth += Number(shown > 0 && count('back') > 0);
    }
  }
  expect(withBoth).toBeGreaterThan(5);
});

it.each([
  [0, 'No Skulls this round'],
  [1, '1 Skull this round'],
  [2, '2 Skulls this round'],
])('Body Count’s %i is shown and read aloud as "%s"', (skulls, line) => {
  const bid = rounds.map(lastBid).find(({ after }) => after.table.skulls === skulls);
  expect(readOff(bid)['skulls/count']).toBe(line);
  expect(factsOf(modelAt(bid))).toContain(line);
});

it('the crowd is promised a prediction only while there is one to come', () => {
  const noVotes = { type: 'predictions', predictions: { ...CROWD, wins: 0, loses: 0 } };
  const [beats] = games;
  expect(readOff(beats[0], noVotes)['crowd/closed']).toBe('Open once someone bids');
  expect(readOff(beats.at(-1), noVotes)['crowd/closed']).toBe('That’s the game');
});
