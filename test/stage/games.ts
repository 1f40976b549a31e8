/** Real games from the engine, as the messages and states that a TV would have. */
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { decisionFor, movesOf } from '../../src-main/game/decision';
import { RULE_TEXTS } from '../../src-main/game/deck';
import { startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';
import { INITIAL_STATE } from '../../src-shared/client/state';
import { beatDuration, NORMAL_MS, stakesOf } from '../../src-shared/pace';
import { EMBLEMS, FORMATS } from '../../src-shared/party';
import { cardsOf } from '../../src-shared/table';

export const ALL_RULES = RULE_TEXTS.map(({ id }) => id);
export const TEN_NAMES = ['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Femi', 'Gita', 'Hugo', 'Ines', 'Jun'];
export const SHORT_NAMES = TEN_NAMES.slice(0, 6);
export const HARD_NAMES = [
  'W'.repeat(14),
  'عبد الرحمن محم',
  '欧阳春夏秋冬东南西北上下左右',
  '👩‍👩‍👧‍👦'.repeat(2) + '🌹💀'.repeat(6),
  'Åsa-Marie Łódź',
  'Александра Щук',
];
export const TEN_HARD_NAMES = [
  ...HARD_NAMES,
  'Wolfeschlegels',
  'Mary Ann Lloyd',
  'M'.repeat(14),
  'Maximilian III',
];
export const QUICK = { ruleChoice: true, mostRules: 4, suddenDeath: 5 };
/** As long as a house card may be. */
export const HOUSE_RULE = {
  id: 'house-1',
  name: 'Look <b>them</b> in the eye 👀',
  summary:
    'Before you flip a card, look its owner in the eye for three whole seconds and say their name. Whoever laughs first has to fetch the snacks.',
  ruling: '',
  picture: 'house',
  house: true,
};
export const JOIN_URL = 'http://192.168.1.23:7575/ROSE';

const unwrap = (result) => {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
};

/** One card at a time, small raises and many passes, as people play. Uniform moves bid the limit at once. */
function likelyMove(moves, chance) {
  const anyOf = (options) => options[chance(options.length, 'bot')];
  const ofType = (type) => moves.filter((move) => move.type === type);
  const fewest = Math.min(...ofType('play').map(({ cards }) => cards.length));
  const plays = ofType('play').filter(({ cards }) => cards.length === fewest);
  const plainFlips = ofType('flip').filter(({ use, from }) => !use && from !== 'bottom');
  const likely = [plays, ofType('pass'), plainFlips].find((options) => options.length > 0);
  if (likely && chance(4, 'bot') > 0) return anyOf(likely);
  return ofType('bid').length ? anyOf(ofType('bid').slice(0, 2)) : anyOf(moves);
}

/** Every beat of a seeded game. */
export function playGame(setup, seed, choose = likelyMove) {
  const chance = seededChance(seed);
  const beats = [...unwrap(startGame({ mode: 'skrull', starter: 0, ...setup }, chance))];
  while (lastState(beats).table.winner === null) {
    const state = lastState(beats);
    const view = viewOf(state, state.table.awaiting[0]);
    const move = choose(movesOf(decisionFor(view), view.secrets.hand), chance);
    beats.push(...unwrap(apply(state, view.seat, move, chance)));
  }
  return beats;
}

/** The first beat that `wanted` accepts in games of this set-up, with the beat before it. */
export function findBeat(setup, wanted, choose) {
  for (let seed = 1; seed <= 5000; seed++) {
    const beats = playGame(setup, seed, choose);
    const index = beats.findIndex(({ event, after }) => wanted(event, after.table));
    if (index >= 0) return { before: beats[Math.max(0, index - 1)], beat: beats[index] };
  }
  throw new Error(`No game had the wanted beat: ${wanted}`);
}

export function frameOf({ event, after }, more = {}) {
  return { type: 'frame', game: 'game', table: after.table, events: [event], ...more };
}

/** The frame of a step, with the time that the host gives it. */
export const animated = ({ before, beat }, more = {}) =>
  frameOf(beat, { ms: beatDuration(beat.event, before.after.table, 'normal'), ...more });

export const stepsOf = (beats) =>
  beats.map((beat, index) => ({ before: beats[Math.max(0, index - 1)], beat }));

/** The first flip with these stakes that `wanted` accepts. */
export function findFlip(stakes, setup, wanted = (_event) => true) {
  for (let seed = 1; seed <= 500; seed++) {
    const step = stepsOf(playGame(setup, seed)).find(
      ({ before, beat: { event } }) =>
        event.type === 'flipped' && stakesOf(event, before.after.table) === stakes && wanted(event),
    );
    if (step) return step;
  }
  throw new Error(`No game had the wanted flip: ${stakes}`);
}

export function reelOf({ after }, names, caption) {
  const players = playersOf(names).map(({ name, emblem }) => ({ name, emblem }));
  const hands = after.secrets.seats.map(({ hand }) => cardsOf(hand));
  return { players, hands, stacks: after.secrets.stacks, caption };
}

export const playersOf = (names) =>
  names.map((name, seat) => ({ id: `member-${seat}`, name, emblem: EMBLEMS[seat], connected: true }));

function partyOf(names, { settings, ...more } = {}) {
  return {
    code: 'ROSE',
    stage: 'game',
    game: 'game',
    players: playersOf(names),
    audience: [],
    audienceSize: 0,
    host: names.length ? 'member-0' : null,
    hostName: names[0] ?? null,
    hostAway: false,
    settings: {
      mode: 'skrull',
      deck: ALL_RULES,
      pinned: [],
      ruleEvery: 2,
      starter: null,
      speed: 'normal',
      turnSeconds: 0,
      effectsVolume: 80,
      musicVolume: 40,
      muted: false,
      reducedMotion: false,
      ...FORMATS[0].settings,
      seats: Math.max(6, names.length),
      firstTo: 0,
      language: null,
      ...settings,
    },
    locked: false,
    paused: false,
    cannotStart: null,
    requests: [],
    notices: [],
    screen: 'table',
    reel: null,
    scores: [],
    scoresTotal: 0,
    recap: null,
    famePeriod: 'all',
    screenRow: 0,
    clubEdits: 0,
    series: null,
    champion: null,
    nextGame: null,
    canSkip: false,
    tvs: 1,
    greeting: null,
    suggestFormat: null,
    seatEveryone: null,
    ...more,
  };
}

export const LOBBY = { stage: 'lobby', game: null };
export const WELCOME = { type: 'welcome', release: '', rules: RULE_TEXTS, presets: [] };
export const partyMessage = (names, more) => ({
  type: 'party',
  party: partyOf(names, more),
  you: INITIAL_STATE.you,
});

export function reachMessage(joinUrl = JOIN_URL, wifi = null) {
  const reach = {
    joinUrl,
    address: joinUrl && '192.168.1.23',
    addresses: [],
    platform: 'linux',
    trouble: null,
  };
  return { type: 'reach', reach, wifi, wifiName: wifi?.name ?? null };
}

export const CROWD = {
  open: true,
  wins: 5,
  loses: 3,
  leaders: [
    { name: 'Gus', right: 11, made: 14 },
    { name: HARD_NAMES[0], right: 3, made: 4 },
    { name: 'Hana', right: 2, made: 4 },
  ],
};

/** A step of each way in which an event is staged, by its name. */
export function oneOfEachMoment() {
  const steps = new Map();
  const variants = ['dealt pinned', 'offered ghost', 'rule chosen', 'sudden-death now'];
  const flips = ['own', 'point', 'knockout', 'game'].map((stakes) => `flipped ${stakes}`);
  const names = [...Object.keys(NORMAL_MS), ...variants, ...flips];
  const setups = [{ rules: ALL_RULES }, {}, { ruleChoice: true, mostRules: 2 }, QUICK];
  for (let seed = 0; steps.size < names.length; seed++) {
    if (seed > 200) throw new Error(`No game had: ${names.filter((name) => !steps.has(name))}`);
    const beats = playGame({ players: 6, deck: ALL_RULES, ...setups[seed % setups.length] }, seed + 1);
    for (const step of stepsOf(beats)) if (!steps.has(momentOf(step))) steps.set(momentOf(step), step);
  }
  return [...steps];
}

function momentOf({ before, beat: { event, after } }) {
  const stakes = stakesOf(event, before.after.table);
  if (stakes !== 'plain') return `flipped ${stakes}`;
  if (event.type === 'dealt' && after.table.rules.length > 0) return 'dealt pinned';
  if (event.type === 'offered' && after.table.seats[event.seat].owned === 0) return 'offered ghost';
  if (event.chooser !== undefined) return 'rule chosen';
  return event.now ? 'sudden-death now' : event.type;
}
