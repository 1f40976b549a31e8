/**
 * Tells a game to the engine, one move after another. Each move gives a new game, so that a test can
 * branch, and an illegal one throws the engine's reason.
 */
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { choicesFor } from '../../src-main/game/choices';
import { decisionFor, legalMoves } from '../../src-main/game/decision';
import { ruleSetWith } from '../../src-main/game/deck';
import { MODE_RULES } from '../../src-main/game/modes';
import { sayDecision } from '../../src-main/game/say';
import { startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';
import { english } from '../../src-shared/language/english';
import { cardsOf, clockwiseFrom } from '../../src-shared/table';

/** Three players of Skrull, from seat 0. `hands` and `points` name only the seats that differ. */
export function game({
  mode = 'skrull',
  players = 3,
  rules = [],
  deck = [],
  hands = {},
  points = {},
  seed = 0,
  houseCards = [],
  ...rest
} = {}) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const setup = {
    mode,
    players,
    starter: 0,
    drawsFirstRule: false,
    rules: rules.map(({ id }) => id),
    deck: deck.map(({ id }) => id),
    hands: seats.map((seat) => hands[seat] ?? cardsOf(MODE_RULES[mode].hand)),
    points: seats.map((seat) => points[seat] ?? 0),
    ...rest,
  };
  const ruleSet = ruleSetWith(houseCards);
  return new Game([], startGame(setup, chanceOf(seed), ruleSet), seed, ruleSet);
}

/** What `tell(seed)` gives over many seeds, each different result once, sorted. */
export function outcomes(tell) {
  const results = Array.from({ length: 60 }, (_, seed) => JSON.stringify(tell(seed)));
  return [...new Set(results)].sort().map((result) => JSON.parse(result));
}

/** The deck comes up in order, and a die shows `face` if one is given. */
function chanceOf(seed, face) {
  let seeded = null;
  return (bound, purpose) => {
    if (purpose === 'rule') return 0;
    if (purpose === 'die' && face) return face - 1;
    seeded ??= seededChance(seed);
    return seeded(bound, purpose);
  };
}

class Game {
  constructor(earlier, result, seed, ruleSet) {
    if (!result.ok) throw new Error(result.reason);
    this.seed = seed;
    this.ruleSet = ruleSet;
    this.beats = [...earlier, ...result.value];
    this.state = lastState(this.beats);
    this.table = this.state.table;
    this.phase = this.table.phase;
    this.awaiting = this.table.awaiting;
    this.cards = this.table.seats.map(({ owned }) => owned);
    this.down = this.table.seats.map(({ down }) => down);
    this.points = this.table.seats.map(({ points }) => points);
    /** What the last move led to. */
    this.events = result.value.map(({ event }) => event);
    this.story = this.events.map(({ type }) => type);
  }

  move(seat, move, face) {
    const chance = chanceOf(this.seed * 1000 + this.beats.length, face);
    return new Game(this.beats, apply(this.state, seat, move, chance, this.ruleSet), this.seed, this.ruleSet);
  }

  play = (seat, ...cards) => this.move(seat, { type: 'play', cards });
  bid = (seat, amount) => this.move(seat, { type: 'bid', amount });
  roll = (seat, face) => this.move(seat, { type: 'roll' }, face);
  pass = (...seats) => seats.reduce((told, seat) => told.move(seat, { type: 'pass' }), this);
  discard = (seat, card) => this.move(seat, { type: 'discard', card });
  take = (seat, index = 0) => this.move(seat, { type: 'take', index });
  appoint = (seat, starter) => this.move(seat, { type: 'appoint', starter });
  choose = (seat, rule) => this.move(seat, { type: 'choose', rule });

  /** The challenger flips the top card of each of these stacks. */
  flip = (...stacks) => stacks.reduce((told, stack) => told.flipWith(stack, {}), this);
  flipBottom = (stack) => this.flipWith(stack, { from: 'bottom' });
  flipWith = (stack, how) => this.move(this.table.challenge.seat, { type: 'flip', stack, ...how });
  peek = (stack) => this.move(this.table.challenge.seat, { type: 'peek', stack });

  /** Clockwise from the starter, each player still in plays a card, or a list of them, bottom first. */
  lay(...stacks) {
    const seats = clockwiseFrom(this.table, this.table.starter);
    return stacks.reduce((told, cards, turn) => told.play(seats[turn], ...[cards].flat()), this);
  }

  /** The awaited player opens, and everyone else passes. */
  challenge(amount) {
    let told = this.bid(this.awaiting[0], amount);
    while (told.phase === 'bid') told = told.pass(told.awaiting[0]);
    return told;
  }

  /** The starter fails on their own Skull, and gives up this card. */
  starterLoses(card) {
    const { starter } = this.table;
    const roses = this.cards.filter(Boolean).slice(1).fill('rose');
    return this.lay('skull', ...roses)
      .challenge(2)
      .flip(starter)
      .discard(starter, card);
  }

  view = (seat) => viewOf(this.state, seat);
  secrets = (seat) => this.view(seat).secrets;
  hand = (seat) => cardsOf(this.secrets(seat).hand);
  decision = (seat) => decisionFor(this.view(seat), this.ruleSet);
  /** The decision as a person is shown it. */
  choices = (seat) => sayDecision(choicesFor(this.view(seat), this.ruleSet), english);
  moves = (seat) => legalMoves(this.view(seat), this.ruleSet);
  /** The latest event of this type in the whole game. */
  last = (type) => this.beats.findLast(({ event }) => event.type === type)?.event;
}
