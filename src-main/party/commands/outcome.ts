/** What a command is given, and what it comes to. A command changes nothing itself. */
import { msg, type Say, type Words } from '../../../src-shared/language/message';
import type { Command, MessageOf, RefusalCode, ServerMessage } from '../../../src-shared/protocol';
import type { Chance } from '../../game/chance';
import { findMember, type Member, type PhoneId } from '../model/evening';
import type { LoadGame } from '../model/reel';
import { type Actor, isHosting, type PartyState } from '../model/state';

/** All that a command may ask of the outside. */
export interface World {
  chance: Chance;
  now(): number;
  loadGame: LoadGame;
}

/** A message that is sent once, and is no part of any view. `room` is the TVs and every member. */
export interface Effect {
  to: 'sender' | 'tvs' | 'room' | { phone: PhoneId };
  message(say: Say): ServerMessage;
}

export interface Change {
  state: PartyState;
  effects?: Effect[];
  /** The change must not happen unless it is saved, and this says so. */
  ifUnsaved?: Words;
}

export interface Refusal extends Pick<MessageOf<'refused'>, 'code' | 'namesake'> {
  reason: Words;
}

export type Outcome = Change | Refusal;

/** Any change to the party, whatever brought it about. */
export type Step = (state: PartyState, world: World) => Outcome;

export const refuse = (reason: Words, code: RefusalCode = 'illegal'): Refusal => ({ code, reason });

export const NOT_HOST = refuse(msg('Only the host can do that.'), 'forbidden');
export const NOT_JOINED = refuse(msg('Join the party first.'), 'forbidden');
export const NO_SUCH_MEMBER = refuse(msg('That person is no longer here.'));
export const NO_GAME = refuse(msg('No game is being played.'), 'stale');
/** A bug stopped the command. */
export const FAULT = refuse(msg('The host could not do that.'));

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Handler<Type extends Command['type'], From = Actor> = (
  state: PartyState,
  command: CommandOf<Type>,
  from: From,
  world: World,
) => Outcome;

export const forHosts =
  <Type extends Command['type']>(handle: Handler<Type>): Handler<Type> =>
  (state, command, from, world) =>
    isHosting(state, from) ? handle(state, command, from, world) : NOT_HOST;

export const forMembers =
  <Type extends Command['type']>(handle: Handler<Type, Member>): Handler<Type> =>
  (state, command, from, world) => {
    const member = findMember(state.evening, from.phone);
    return member ? handle(state, command, member, world) : NOT_JOINED;
  };

/** For members, and a TV with the key. */
export const forRoom =
  <Type extends Command['type']>(handle: Handler<Type>): Handler<Type> =>
  (state, command, from, world) =>
    from.hasKey || findMember(state.evening, from.phone) ? handle(state, command, from, world) : NOT_JOINED;
