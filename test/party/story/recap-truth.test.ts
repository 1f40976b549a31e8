/** Reads each sentence of a recap back, and checks it against the beats by other means. */
import { expect, test } from 'vitest';
import { recapOf } from '../../../src-main/party/story/recap';
import { FIGURES, NAMES, randomGame } from './games';

const eventsOf = (beats, type, seat?) =>
  beats.map(({ event }) => event).filter((e) => e.type === type && (seat === undefined || e.seat === seat));
const inRound = (beats, round) => beats.filter(({ after }) => after.table.round === round);
const challenges = (beats) => beats.filter(({ event }) => event.type === 'challenge');
const answersOf = (beats, seat) =>
  eventsOf(beats, 'unsealed').flatMap(({ answers }) => answers.filter((answer) => answer.seat === seat));
const bidsOf = (beats, seat) =>
  [...eventsOf(beats, 'bid', seat), ...answersOf(beats, seat)].flatMap(({ amount }) => amount ?? []);
const hasSkullDown = ({ after }, seat) => after.secrets.stacks[seat].includes('skull');
const ownsSkull = (beat, seat) => hasSkullDown(beat, seat) || beat.after.secrets.seats[seat].hand.skull > 0;
const seatOf = (name) => NAMES.indexOf(name);
const scored = (round, seat) => eventsOf(round, 'scored', seat).length === 1;
const lastFlip = (round) => round.findLast(({ event }) => event.type === 'flipped');
const bluffed = (round, seat, amount) =>
  bidsOf(round, seat).includes(Number(amount)) && hasSkullDown(challenges(round)[0], seat);

/** A sealed answer is seen by nobody until all are in. */
function raisedAfterSeeing(round, raiser, bluffer) {
  const seen = round.findIndex(({ event }) => event.type === 'bid' && event.seat === bluffer);
  return seen >= 0 && bidsOf(round.slice(seen), raiser).length > 0;
}

/** Each gets the moment's round, its seat, the sentence's variable parts, and the whole game. */
const MOMENTS = {
  'bid (\\d+) over their own Skull, and paid for it': (round, seat, [amount]) =>
    bluffed(round, seat, amount) && eventsOf(round, 'failed', seat).length === 1,
  'bid (\\d+) over their own Skull, and still scored': (round, seat, [amount]) =>
    bluffed(round, seat, amount) && scored(round, seat),
  'bid (\\d+) over their own Skull, and got away with it': (round, seat, [amount]) =>
    bluffed(round, seat, amount) && eventsOf(round, 'challenge', seat).length === 0,
  'bid (\\d+) over their own Skull. (\\w+) took the bait': (round, seat, [amount, victim]) =>
    bluffed(round, seat, amount) &&
    eventsOf(round, 'failed', seatOf(victim)).length === 1 &&
    lastFlip(round).event.stack === seat &&
    lastFlip(round).event.card === 'skull' &&
    raisedAfterSeeing(round, seatOf(victim), seat),
  'scored with the card that lay right on (?:(\\w+)’s|their own) Skull': (round, seat, [owner]) => {
    const { event, after } = lastFlip(round);
    const stack = owner ? seatOf(owner) : seat;
    return scored(round, seat) && event.stack === stack && after.secrets.stacks[stack].at(-1) === 'skull';
  },
  'scored, but that last flip could have been (?:(\\w+)’s|their own) Skull': (round, seat, [owner]) =>
    scored(round, seat) &&
    lastFlip(round).event.use !== 'golden-gun' &&
    lastFlip(round).after.secrets.stacks[owner ? seatOf(owner) : seat].at(-1) === 'skull',
  'lost their Skull, and played (\\d+) more rounds without one': (round, seat, [count], beats) => {
    const { round: number } = round[0].after.table;
    const later = challenges(beats).slice(number, number + Number(count));
    const without = later.filter((beat) => beat.after.table.seats[seat].owned > 0 && !ownsSkull(beat, seat));
    return ownsSkull(challenges(round)[0], seat) && without.length === Number(count);
  },
  'had (\\d+) of (\\d+) Roses, then hit (\\w+)’s Skull': (round, seat, [found, needed, owner]) => {
    const { event, after } = lastFlip(round);
    expect(after.table.challenge).toMatchObject({ seat, found: Number(found), needed: Number(needed) });
    return event.card === 'skull' && event.stack === seatOf(owner);
  },
  'found (\\d+) Roses? to take the game': (round, seat, [count]) =>
    eventsOf(round, 'won', seat)[0].how === 'points' &&
    lastFlip(round).after.table.challenge.found === Number(count),
  '^(\\w+) ran out of cards, leaving only (\\w+)': (round, seat, [loser, winner]) =>
    eventsOf(round, 'out', seatOf(loser)).length === 1 &&
    eventsOf(round, 'won')[0].seat === seat &&
    seatOf(winner) === seat,
};

/** The figure that each award's text must give. */
const AWARDS = {
  Trapper: (beats, seat) =>
    eventsOf(beats, 'failed').filter((e) => e.cause === 'other-stack' && e.picker === seat).length,
  'Own Worst Enemy': (beats, seat) => eventsOf(beats, 'failed', seat).filter((e) => e.picker === null).length,
  'Honest Soul': (beats, seat) =>
    beats.some((beat) => hasSkullDown(beat, seat))
      ? 0
      : challenges(beats).filter(({ after }) => after.table.seats[seat].owned > 0).length,
  'Green Thumb': (beats, seat) => eventsOf(beats, 'flipped', seat).filter((e) => e.counts === 'rose').length,
  Gravedigger: (beats, seat) => challenges(beats).filter((beat) => hasSkullDown(beat, seat)).length,
  Daredevil: (beats, seat) => Math.max(0, ...bidsOf(beats, seat)),
  Wallflower: (beats, seat) =>
    eventsOf(beats, 'passed', seat).length + answersOf(beats, seat).filter((a) => a.amount === null).length,
  'Thrill Seeker': (beats, seat) => eventsOf(beats, 'challenge', seat).length,
};

/** Whether a bid over a Skull was a bluff takes the rules to say, so this only bounds the count. */
const roundsOutbidOverSkull = (beats, seat) =>
  challenges(beats).filter(
    (beat) =>
      beat.event.seat !== seat &&
      hasSkullDown(beat, seat) &&
      bidsOf(inRound(beats, beat.after.table.round), seat).length > 0,
  ).length;

/** Only a lucky shuffle lets a bluffer score, which happens in none of the first 300 games. */
const LUCKY_BLUFF = 788;

const games = [...Array(300).keys(), LUCKY_BLUFF].map((seed) => {
  const beats = randomGame(seed);
  return { seed, beats, ...recapOf(FIGURES, beats) };
});

test('every moment happened, and every wording comes up', () => {
  const seen = new Set();
  for (const { seed, beats, moments } of games) {
    for (const { text, seat, round } of moments) {
      const pattern = Object.keys(MOMENTS).find((candidate) => text.match(candidate));
      seen.add(pattern);
      const holds = MOMENTS[pattern](inRound(beats, round), seat, text.match(pattern).slice(1), beats);
      expect(holds, `game ${seed}: ${text}`).toBe(true);
      expect(text).toContain(NAMES[seat]);
    }
  }
  expect(seen).toEqual(new Set(Object.keys(MOMENTS)));
});

test('every award gives the true figure, and nobody had a better one', () => {
  for (const { seed, beats, awards } of games) {
    const seats = [...beats[0].after.table.seats.keys()];
    for (const { title, text, seat } of awards) {
      const figure = Number(text.match(/\d+/)[0]);
      if (title === 'Poker Face') {
        expect(figure).toBeLessThanOrEqual(roundsOutbidOverSkull(beats, seat));
        continue;
      }
      const figures = seats.map((other) => AWARDS[title](beats, other));
      expect([figures[seat], Math.max(...figures)], `game ${seed}: ${title}`).toEqual([figure, figure]);
    }
  }
});

test('every award is given in some game', () => {
  const given = new Set(games.flatMap(({ awards }) => awards.map(({ title }) => title)));
  expect(given).toEqual(new Set(['Poker Face', ...Object.keys(AWARDS)]));
});

test('no title is given twice, and nobody gets a second before all the firsts', () => {
  for (const { seed, awards } of games) {
    const [titles, seats] = [awards.map(({ title }) => title), awards.map(({ seat }) => seat)];
    const heldBefore = seats.map((seat, at) => seats.slice(0, at).filter((other) => other === seat).length);
    expect(new Set(titles).size, `game ${seed}`).toBe(titles.length);
    expect(heldBefore.join(''), `game ${seed}`).toMatch(/^0+1*$/);
  }
});

test('moments are told in the order in which they happened', () => {
  for (const { moments } of games) {
    const rounds = moments.map(({ round }) => round);
    expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
  }
});

test('there is always something to say, and never more than the screen holds', () => {
  for (const { moments, awards } of games) {
    expect(moments.length).toBeOneOf([1, 2, 3]);
    expect(awards.length).toBeOneOf([1, 2, 3, 4]);
    for (const { text, cards } of moments) {
      expect(text.length).toBeLessThanOrEqual(75);
      expect(cards.length).toBeOneOf([1, 2, 3, 4, 5]);
    }
    for (const { text } of awards) expect(text.length).toBeLessThanOrEqual(40);
  }
});
