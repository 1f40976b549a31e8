/** Every screen and moment of the stage, for the gallery and for the check of their words. */
import {
  ALL_RULES,
  animated,
  CROWD,
  findBeat,
  findFlip,
  frameOf,
  HARD_NAMES,
  HOUSE_RULE,
  LOBBY,
  partyMessage,
  playersOf,
  QUICK,
  reachMessage,
  reelOf,
  SHORT_NAMES,
  TEN_HARD_NAMES,
  TEN_NAMES,
} from './games';

const THREE_RULES = ['bottoms-up', 'golden-gun', 'good-gone-bad'];
const SIX = { players: 6, rules: THREE_RULES, deck: ALL_RULES, ruleEvery: 4, drawsFirstRule: false };
const TEN = { ...SIX, players: 10, rules: [...THREE_RULES, 'heavy-crown'] };
const CHOICE = { players: 6, deck: ALL_RULES, ...QUICK, suddenDeath: 0 };
const EVERYTHING = { players: 6, rules: ALL_RULES };

/** Sentences that the host has already put into the TV's language. */
export const HOST_WORDS = {
  lesson:
    'Ana must flip her own stack first. After that she may flip the top card of any stack, until she has her Roses.',
  highlight: 'The big bluff: Bo bid 4 over their own Skull, and Chidi walked into it.',
  greeting: 'Welcome back, Dee! You won three of your last five games.',
  wifi: 'The Very Long Network Name 5 GHz',
};

const mostCards = (moves) => moves.findLast(({ type }) => type === 'play') ?? moves[0];
const highestBid = (moves) =>
  moves.findLast(({ type }) => type === 'play') ?? moves.findLast(({ type }) => type === 'bid') ?? moves[0];
const first = (type, setup = EVERYTHING) => findBeat(setup, (event) => event.type === type);
const passes =
  (count) =>
  (event, { seats, awaiting }) =>
    event.type === 'passed' && awaiting.length > 0 && seats.filter(({ passed }) => passed).length === count;

/** Round one of six players, with one Rose still to find for the game. */
export const challenge = () =>
  findBeat(
    { ...SIX, points: [1, 0, 0, 1, 0, 0] },
    ({ type }, { challenge, seats, round, awaiting }) =>
      round === 1 &&
      type === 'flipped' &&
      awaiting.length > 0 &&
      seats[challenge.seat].points === 1 &&
      seats[challenge.seat].down === 0 &&
      challenge.found === 3 &&
      challenge.needed === 4,
  );
export const decidingFlip = (card) =>
  findFlip(
    'game',
    { ...SIX, points: [1, 0, 0, 1, 0, 0] },
    (event) => event.card === card && !event.use && event.stack !== event.seat && event.from === 'top',
  );
export const crowded = () =>
  findBeat(
    EVERYTHING,
    (_, table) => table.discards > 3 && table.skulls > 0 && table.challenge?.flips.length > 2,
  );
const offer = (setup, isGhost) =>
  findBeat(setup, ({ type, seat }, { seats }) => type === 'offered' && (seats[seat].owned === 0) === isGhost);

/** Puts the house card in place of a built-in one. */
const housed = (step, id) => JSON.parse(JSON.stringify(step).replaceAll(`"${id}"`, `"${HOUSE_RULE.id}"`));

function troubled(names) {
  const players = playersOf(names);
  players[0].connected = false;
  players[2].standIn = 'normal';
  players[4].bot = { level: 'hard', temperament: 'sly' };
  return players;
}

/** Ways to put things on a TV. Each calls `look` with a name when there is something to see. */
export function stagehand(tv, look) {
  const namesFor = ({ after }, names = TEN_NAMES) => names.slice(0, after.table.seats.length);
  const still = async (name, ...messages) => {
    await tv.send(...messages);
    await tv.finish();
    await look(name, { isStill: true });
  };
  return {
    tv,
    look,
    still,
    table: (name, { beat }, { names, party, frame, next = [] } = {}) =>
      still(name, partyMessage(namesFor(beat, names), party), frameOf(beat, frame), ...next),
    reel(kind, { beat }, names, caption, rules) {
      const reel = { kind, title: HOUSE_RULE.name, playing: true, step: 12, steps: 40, round: 1, rounds: 3 };
      const frame = frameOf(beat, { reel: { ...reelOf(beat, namesFor(beat, names), caption), rules } });
      const name = `${kind}-${beat.after.table.seats.length}`;
      return still(name, partyMessage([], { ...LOBBY, reel }), frame);
    },
    async moment(name, step, shares, { names, party } = {}) {
      await tv.send(partyMessage(namesFor(step.beat, names), party), frameOf(step.before));
      await tv.finish();
      const frame = animated(step);
      await tv.freeze(0, frame);
      for (const [index, share] of shares.entries()) {
        // In two steps, since a change of table eases in from the frame that first shows it.
        await tv.advance((share - (shares[index - 1] ?? 0)) * frame.ms - 80);
        await tv.advance(80);
        await look(shares.length > 1 ? `${name}-${index + 1}` : name, { isStill: false });
      }
    },
  };
}

async function lobbies({ tv, look, still }) {
  await still('lobby-empty', partyMessage([], LOBBY));
  await tv.send(partyMessage(SHORT_NAMES.slice(0, 3), LOBBY));
  await tv.finish();
  const greeting = { name: 'Dee', text: HOST_WORDS.greeting };
  await tv.freeze(520, partyMessage(SHORT_NAMES.slice(0, 4), { ...LOBBY, greeting }));
  await look('lobby-joining', { isStill: false });
  await still('lobby');
  await still('lobby-seven', partyMessage(TEN_NAMES.slice(0, 7), LOBBY));
  const players = troubled(TEN_HARD_NAMES);
  await still(
    'lobby-ten',
    partyMessage(TEN_HARD_NAMES, { ...LOBBY, players, audienceSize: 3, greeting }),
    reachMessage(undefined, { name: HOST_WORDS.wifi, password: 'marigolds' }),
  );
  await still('lobby-no-network', partyMessage([], LOBBY), reachMessage(null));
  await tv.send(reachMessage());
}

async function tables({ tv, look, table }) {
  await table('challenge', challenge());
  await table('classic-three', findBeat({ mode: 'classic', players: 3 }, passes(1)));
  const timer = { left: 24_000, total: 30_000 };
  await table('four-timer', findBeat({ ...SIX, players: 4 }, passes(2)), { frame: { timer } });
  const crowned = { ...SIX, rules: ['heavy-crown'], points: [1, 1, 1, 1, 1, 1] };
  await table('heavy-crown', findBeat(crowned, passes(1)));
  const full = ({ type }, { seats }) => type === 'played' && seats.every(({ down }) => down === 5);
  await table('stacks-of-five', findBeat(SIX, full, mostCards));
  await table(
    'over',
    findBeat(SIX, ({ type }, { seats }) => type === 'won' && seats.some(({ owned }) => !owned)),
  );
  await table(
    'came-back',
    findBeat({ ...SIX, rules: ['open-casket', 'go-green'] }, (_, { returned }) => returned > 0),
  );

  await tv.send({ type: 'predictions', predictions: CROWD });
  const watched = { audienceSize: 8 };
  await table('every-rule', crowded(), {
    names: HARD_NAMES,
    party: { players: troubled(HARD_NAMES), ...watched },
  });
  await table('twelve-rules', first('played', { ...SIX, rules: ALL_RULES.slice(0, 12) }), { party: watched });
  const sealed = { ...SIX, rules: ['sealed-bids', 'x-ray', 'underdog'] };
  await table(
    'crowd',
    findBeat(sealed, (_, table) => table.sealed?.length === 3),
    { party: watched },
  );
  await tv.freeze(
    900,
    { type: 'reaction', reaction: 'laugh', name: 'Ana', seat: 0 },
    ...['Gus', HARD_NAMES[0], 'Hana', 'Ines', 'Jun'].map((name) => ({
      type: 'reaction',
      reaction: 'gasp',
      name,
      seat: null,
    })),
    { type: 'reaction', reaction: 'suspicion', name: 'Dee', seat: 3 },
    { type: 'shown', seat: 1, cards: ['skull', 'rose', 'dud'] },
  );
  await look('reactions', { isStill: false });
  await tv.send({ type: 'predictions', predictions: { ...CROWD, wins: 0, loses: 0, leaders: [] } });
}

async function bigTables({ tv, look, table, moment }) {
  await table('seven', findBeat({ ...SIX, players: 7 }, passes(3)));
  const hardest = { names: TEN_HARD_NAMES, party: { players: troubled(TEN_HARD_NAMES) } };
  await table('ten-bidding', findBeat(TEN, passes(4)), hardest);
  await tv.freeze(
    1500,
    { type: 'shown', seat: 1, cards: ['skull', 'rose', 'dud', 'rose', 'rose'] },
    { type: 'shown', seat: 2, cards: ['rose'] },
  );
  await look('ten-shown', { isStill: false });
  await table(
    'ten-flipping',
    findBeat(TEN, (_, { challenge, discards }) => discards > 1 && challenge?.flips.length > 5),
  );
  await table(
    'ten-bid-of-fifty',
    findBeat(TEN, (_, { challenge }) => challenge?.needed === 50 && challenge.flips.length > 3, highestBid),
  );
  await table(
    'ten-sealed',
    findBeat({ ...TEN, rules: ['sealed-bids'] }, (_, { sealed }) => sealed?.length === 5),
  );
  await moment('ten-unsealed', first('unsealed', { ...TEN, rules: ['sealed-bids'] }), [0.7]);
}

async function reels({ reel }) {
  const lesson = findBeat({ players: 3 }, (_, { challenge, round }) => round === 1 && challenge?.found === 1);
  await reel('lesson', lesson, SHORT_NAMES, HOST_WORDS.lesson);
  const asPlayed = [{ ...HOUSE_RULE, name: 'Look' }];
  await reel('replay', housed(findBeat(SIX, passes(3)), 'golden-gun'), HARD_NAMES, undefined, asPlayed);
  await reel('replay', findBeat(TEN, passes(3)), TEN_HARD_NAMES);
  await reel('highlights', challenge(), SHORT_NAMES, HOST_WORDS.highlight);
}

async function flips({ table, moment }) {
  const hovering = challenge();
  const {
    challenge: { seat },
    seats,
  } = hovering.beat.after.table;
  const stacks = [...seats.keys()].filter((stack) => seats[stack].down > 0);
  await table('hover', hovering, { next: [{ type: 'aim', seat, stack: stacks[0] }] });
  await table('hover-again', hovering, { next: [{ type: 'aim', seat, stack: stacks.at(-1) }] });
  const pick = findBeat({ ...SIX, players: 5 }, (_, { loss, awaiting }) => loss?.picker && awaiting.length);
  const picker = pick.beat.after.table.loss.picker;
  await table('hover-pick', pick, { next: [{ type: 'aim', seat: picker, stack: null, index: 1 }] });

  const flip = (card, counts, setup = SIX) =>
    findFlip('plain', setup, (event) => event.card === card && event.counts === counts);
  await moment('flip-own', findFlip('own', SIX), [0.3, 0.66]);
  await moment('flip-rose', flip('rose', 'rose'), [0.35, 0.66]);
  await moment('flip-skull', flip('skull', 'skull'), [0.64]);
  await moment('flip-called', flip('skull', 'rose'), [0.3, 0.72]);
  await moment('flip-dud', flip('dud', 'nothing', { players: 4 }), [0.74]);
  await moment('flip-deciding', decidingFlip('rose'), [0.26, 0.55, 0.8]);
  await moment('flip-knockout', findFlip('knockout', SIX), [0.55], { names: HARD_NAMES });
  await moment('flip-reduced-motion', decidingFlip('skull'), [0.26, 0.8], {
    party: { settings: { reducedMotion: true } },
  });
}

async function rules({ table, moment }) {
  await moment('pinned', housed(first('dealt', SIX), 'golden-gun'), [0.6]);
  await moment('pinned-all', first('dealt'), [0.6]);
  const turnedUp = findBeat({ ...SIX, drawsFirstRule: true, rules: [] }, ({ rule }) => rule === 'golden-gun');
  await moment('new-rule', turnedUp, [0.5]);
  await moment('house-rule', housed(turnedUp, 'golden-gun'), [0.5]);

  await moment('offered', offer(CHOICE, false), [0.42]);
  await table('choice-open', offer(CHOICE, false));
  const ghost = offer(CHOICE, true);
  const [one, two] = ghost.beat.event.rules;
  await moment('offered-ghost', ghost, [0.42]);
  await table('choice', ghost, { frame: { cheers: { [one]: 1, [two]: 4 } } });
  const ten = offer({ ...CHOICE, players: 10 }, true);
  await table('choice-ten', housed(ten, ten.beat.event.rules[0]), {
    names: TEN_HARD_NAMES,
    frame: { timer: { left: 24_000, total: 30_000 }, cheers: { [HOUSE_RULE.id]: 12 } },
  });
  await moment(
    'chosen',
    findBeat(CHOICE, ({ chooser }) => chooser !== undefined),
    [0.4],
  );
  await moment('retired', first('retired', CHOICE), [0.4, 0.8]);

  const quick = { ...CHOICE, ...QUICK };
  await moment('sudden-death-ahead', first('sudden-death', quick), [0.5]);
  await moment(
    'sudden-death',
    findBeat(quick, ({ now }) => now),
    [0.42],
  );
  await table(
    'sudden-death-table',
    findBeat(quick, ({ type }, { round }) => round === 5 && type === 'passed'),
  );
}

async function moments({ moment }) {
  await moment('dealt', first('dealt', { players: 6 }), [0.5]);
  await moment(
    'round',
    findBeat(SIX, ({ round }) => round === 2),
    [0.5],
  );
  await moment('forced', first('forced'), [0.4]);
  await moment('rolled', first('rolled'), [0.2, 0.7]);
  await moment(
    'counted',
    findBeat(EVERYTHING, ({ skulls }) => skulls === 3),
    [0.6],
  );
  await moment('unsealed', first('unsealed'), [0.3, 0.7]);
  await moment('shuffled', first('shuffled'), [0.28]);
  await moment('match-point', first('challenge', { ...SIX, points: [1, 1, 1, 1, 1, 1] }), [0.5], {
    names: HARD_NAMES,
  });
  await moment('peeked', first('peeked'), [0.55]);
  await moment('scored', first('scored', SIX), [0.45]);
  await moment('failed', first('failed', SIX), [0.4]);
  await moment('lost', first('lost'), [0.6]);
  await moment('out', first('out', SIX), [0.4]);
  await moment('returned', first('returned'), [0.25]);
  await moment('won', first('won', SIX), [0.45]);
}

export const SCENES = { lobbies, tables, 'big tables': bigTables, reels, flips, rules, moments };
