import type { AtStake, EventType, PublicEvent } from './events';
import type { Table } from './game';
import type { Speed } from './party';
import { isMatchPoint } from './table';

/** Milliseconds for each type of event at an even pace, which gives a newcomer time to follow a lesson. */
export const NORMAL_MS: Record<EventType, number> = {
  played: 400,
  waited: 300,
  bid: 450,
  passed: 350,
  sealed: 350,
  dealt: 2200,
  offered: 2600,
  rule: 6000,
  retired: 2400,
  'sudden-death': 3200,
  round: 1300,
  returned: 2200,
  forced: 1400,
  rolled: 2200,
  counted: 2400,
  unsealed: 3000,
  shuffled: 2000,
  challenge: 2000,
  peeked: 1800,
  flipped: 2400,
  scored: 2600,
  failed: 1800,
  lost: 2200,
  out: 2400,
  appointed: 1200,
  won: 4500,
};

const ROUTINE: ReadonlySet<EventType> = new Set(['played', 'waited', 'bid', 'passed', 'sealed']);

export const SPEED_FACTORS: Record<Speed, number> = { relaxed: 1.4, normal: 1, fast: 0.6, instant: 0 };

/** A routine event is animated while play goes on; any other holds the game until it has been shown. */
export const isRoutine = (type: EventType): boolean => ROUTINE.has(type);

function atSpeed(ms: number, type: EventType, speed: Speed): number {
  return Math.round(ms * (isRoutine(type) ? Math.min(1, SPEED_FACTORS[speed]) : SPEED_FACTORS[speed]));
}

/** At an even pace, whatever is at stake. */
export const durationOf = (type: EventType, speed: Speed): number => atSpeed(NORMAL_MS[type], type, speed);

/** The most that hangs on a flip. `own` is the challenger's own card with nothing greater at stake. */
export type FlipStakes = 'own' | 'plain' | 'point' | AtStake;

const FLIP_MS: Record<FlipStakes, number> = {
  own: 750,
  plain: 1500,
  point: 2100,
  knockout: 3400,
  game: 5400,
};

const DEAL_MS = 1800;

/** What a game shows more quickly than a lesson, since the table has seen it many times. */
const GAME_MS: Partial<Record<EventType, number>> = {
  played: 300,
  bid: 360,
  passed: 250,
  sealed: 250,
  dealt: DEAL_MS,
  offered: 2200,
  retired: 2000,
  rule: 4400,
  round: 900,
  returned: 1800,
  forced: 1000,
  rolled: 1800,
  counted: 1800,
  unsealed: 2400,
  shuffled: 1400,
  challenge: 1200,
  peeked: 1400,
  scored: 1800,
  failed: 1200,
  lost: 1400,
  out: 2000,
  won: 4200,
};

/** The table has already read a card that was on offer. */
const CHOSEN_RULE_MS = 3000;
const MATCH_POINT_MS = 2000;
const PINNED_RULES_MS = { first: 4000, each: 1500, most: 10_000 };

/** It never reads the card or what it counted for, so that no delay can give a flip away. */
export function stakesOf(event: PublicEvent, { challenge }: Table): FlipStakes {
  if (event.type !== 'flipped') return 'plain';
  if (event.atStake) return event.atStake;
  if (event.stack === event.seat) return 'own';
  return challenge && challenge.found === challenge.needed - 1 ? 'point' : 'plain';
}

function pinnedRulesMs(count: number): number {
  const { first, each, most } = PINNED_RULES_MS;
  return count === 0 ? 0 : Math.min(most, first + (count - 1) * each);
}

/** The share of its time that the deal itself takes. The rest shows the rules that the host has pinned. */
export const dealShare = (pinned: number): number => DEAL_MS / (DEAL_MS + pinnedRulesMs(pinned));

function gameMs(event: PublicEvent, before: Table): number {
  const usual = GAME_MS[event.type] ?? NORMAL_MS[event.type];
  if (event.type === 'flipped') return FLIP_MS[stakesOf(event, before)];
  if (event.type === 'dealt') return usual + pinnedRulesMs(before.rules.length);
  if (event.type === 'rule' && event.chooser !== undefined) return CHOSEN_RULE_MS;
  if (event.type === 'challenge' && isMatchPoint(before)) return MATCH_POINT_MS;
  return usual;
}

/** The TV's time for an event of a game or a replay. For the deal, `before` is the table as dealt. */
export const beatDuration = (event: PublicEvent, before: Table, speed: Speed): number =>
  atSpeed(gameMs(event, before), event.type, speed);

/** How long a guest's reaction and a player's shown cards stay on the TV, at every speed. */
export const REACTION_MS = 2600;
export const SHOWN_MS = 5000;
