/** What the stage shows, selected from what the screen knows. */
import { type ClientState, ruleTextsOf } from '../../src-shared/client/state';
import type { PublicEvent } from '../../src-shared/events';
import type { RuleId, RuleText, Seat, Table } from '../../src-shared/game';
import { MOST_PINNED_NAMED } from '../../src-shared/headlines';
import { say, t } from '../../src-shared/language/page';
import { EMBLEMS, type Figure, type PartyView, type Player, type Predictions } from '../../src-shared/party';
import type { Frame, ReelView } from '../../src-shared/protocol';
import { isMatchPoint, isSuddenDeath } from '../../src-shared/table';
import { ruleOf } from '../../src-shared/wording/cast';
import { narration } from '../../src-shared/wording/narration';
import type { Mood } from '../sound/sounds';

/** A reel knows only its players' names and emblems. */
type Sitter = Figure & Partial<Player>;

export interface LobbyModel {
  kind: 'lobby';
  party: PartyView;
  reach: ClientState['reach'];
}

/** The hand of `seat` hovers over the stack of `owner`, or in a blind pick over their card at `index`. */
export interface Aim {
  seat: Seat;
  owner: Seat;
  index: number | null;
}

export interface TableModel {
  kind: 'table';
  party: PartyView;
  table: Table;
  players: readonly Sitter[];
  rules: readonly RuleText[];
  reel: ReelView | null;
  joinUrl: string | null;
  predictions: Predictions | null;
  cheers: Readonly<Record<RuleId, number>>;
  aim: Aim | null;
  /** Rules that are acting just now. */
  lit: readonly RuleId[];
  /** In whole seconds. */
  timer: { left: number; total: number } | null;
}

/** `empty` is the room before the host has spoken, or between a game's announcement and its first frame. */
export type Model = LobbyModel | TableModel | { kind: 'empty' };

export function modelOf(state: ClientState, frame: Frame | null): Model {
  const { party, reach } = state;
  if (!party) return { kind: 'empty' };
  if (!frame) return party.stage === 'lobby' ? { kind: 'lobby', party, reach } : { kind: 'empty' };
  return {
    kind: 'table',
    party,
    table: frame.table,
    players: frame.reel?.players ?? party.players,
    // The first with an id counts, and a replay's house cards are as they were played.
    rules: [...(frame.reel?.rules ?? []), ...ruleTextsOf(state)],
    reel: frame.reel ?? null,
    joinUrl: reach?.reach.joinUrl ?? null,
    predictions: frame.reel ? null : state.predictions,
    cheers: frame.cheers ?? {},
    aim: null,
    lit: [],
    timer: null,
  };
}

/** Null if the hand has been lifted, or the table has moved on. */
export function aimOf({ aim, frame }: ClientState): Aim | null {
  if (!aim || !frame || frame.reel) return null;
  const { seat, stack, index } = aim;
  const { phase, loss, seats } = frame.table;
  if (loss && index !== undefined) return { seat, owner: loss.seat, index };
  return phase === 'flip' && stack !== null && seats[stack] ? { seat, owner: stack, index: null } : null;
}

/** Someone who has left a finished game still has a seat at its table. */
export const sitterOf = ({ players }: TableModel, seat: Seat): Sitter =>
  players[seat] ?? { name: t('Gone home'), emblem: EMBLEMS[seat] ?? 'moon' };

export const nameOf = (model: TableModel, seat: Seat): string => sitterOf(model, seat).name;

export function aimLine(model: TableModel, { seat, owner, index }: Aim): string {
  const values = { name: nameOf(model, seat), owner: nameOf(model, owner) };
  if (index !== null)
    return t('{name} hovers over {owner}’s card number {place}…', { ...values, place: index + 1 });
  return seat === owner
    ? t('{name} hovers over their own stack…', values)
    : t('{name} hovers over {owner}’s stack…', values);
}

export function eventLine(model: TableModel, event: PublicEvent): string {
  if (event.type === 'rule') {
    // The card on the screen has a house card's effects, and the caption has no room for them.
    const rules = [{ ...ruleOf(model, event.rule), effects: [] }];
    return say(narration(event, { ...model, rules }));
  }
  const rules = model.table.rules.map((id) => ruleOf(model, id).name);
  if (event.type !== 'dealt' || rules.length === 0) return say(narration(event, model));
  return rules.length > MOST_PINNED_NAMED
    ? t('The cards are dealt, with {count, plural, other {# rules}} in play from the start.', {
        count: rules.length,
      })
    : t('The cards are dealt. In play from the start: {rules}.', { rules });
}

export function latestEvent({ frame, history }: ClientState): PublicEvent | undefined {
  const events = frame && (frame.reel || frame.events.length > 0) ? frame.events : history;
  return events[events.length - 1];
}

export function moodOf(model: Model): Mood {
  if (model.kind !== 'table') return 'lobby';
  const { table, party, reel } = model;
  if (party.paused && !reel) return 'silence';
  if (table.winner !== null) return 'lobby';
  if (isMatchPoint(table)) return 'match-point';
  return table.phase === 'flip' || isSuddenDeath(table) ? 'challenge' : 'table';
}

/** An address as someone would type it. Without the mark, an Arabic page would put the code first. */
export const typedAddress = (url: string): string => url.replace(/^http:\/\//, '\u200e');
