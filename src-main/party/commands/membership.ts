/** Coming, going, and what people are called. */
import { msg } from '../../../src-shared/language/message';
import { cleanName } from '../../../src-shared/names';
import {
  everyoneIn,
  findMember,
  type Member,
  memberOf,
  occupantsOf,
  presentMember,
  seatOf,
  withMember,
} from '../model/evening';
import { withNews } from '../model/news';
import { cleanNameFor, withName, withNewcomer, withoutMember } from '../model/people';
import { isConnected, isHostAway, isHosting, stageOf, withEvening } from '../model/state';
import { type Handler, NO_SUCH_MEMBER, NOT_HOST, refuse } from './outcome';

const MOST_WATCHERS = 250;

export const join: Handler<'join'> = (state, command, { phone }) => {
  if (phone === null) return refuse(msg('Join from a phone.'), 'forbidden');
  const { evening } = state;
  // A second tap, or a resend after a lost reply.
  if (findMember(evening, phone)) return { state };
  const present = everyoneIn(evening);
  const name = cleanName(
    command.name,
    present.map((member) => member.name),
  );
  const namesake = !name.ok && present.find((member) => member.name === name.namesake && !member.bot);
  if (namesake) return { ...refuse(name.reason), namesake: { id: namesake.id, name: namesake.name } };
  if (evening.locked) return refuse(msg('The host has locked this party.'), 'forbidden');
  if (!name.ok) return refuse(name.reason);

  let roomy = state;
  if (evening.waiting.length >= MOST_WATCHERS) {
    const absent = evening.waiting.find(
      (id) => id !== evening.host && !isConnected(state, memberOf(evening, id)),
    );
    if (!absent) return refuse(msg('This party is full.'));
    roomy = withoutMember(state, memberOf(evening, absent));
  }
  const [grown, id] = withNewcomer(roomy.evening, {
    name: name.value,
    phone,
    coach: command.firstGame ?? false,
  });
  return { state: withEvening(state, { ...grown, waiting: [...grown.waiting, id], host: grown.host ?? id }) };
};

export const leave: Handler<'leave', Member> = (state, _, member) => ({
  state: withoutMember(state, member),
});

export const remove: Handler<'remove'> = (state, command) => {
  const { evening } = state;
  const member = presentMember(evening, command.member);
  if (!member)
    return evening.seats.some(({ occupant }) => occupant === command.member) ? { state } : NO_SUCH_MEMBER;
  if (member.bot && stageOf(state) === 'game')
    return refuse(msg('A bot plays to the end, unless a watcher takes its seat.'));
  return { state: withoutMember(withEvening(state, withNews(evening, member.phone, 'removed')), member) };
};

export const rename: Handler<'rename'> = (state, command, from) => {
  const member = presentMember(state.evening, command.member);
  if (!isHosting(state, from) && (!member?.phone || member.phone !== from.phone)) return NOT_HOST;
  if (!member) return NO_SUCH_MEMBER;
  const name = cleanNameFor(state.evening, member, command.name);
  return name.ok
    ? { state: withEvening(state, withName(state.evening, member.id, name.value)) }
    : refuse(name.reason);
};

/** A bot that has the emblem swaps with the asker. */
export const pickEmblem: Handler<'pick-emblem', Member> = (state, { emblem }, member) => {
  let { evening } = state;
  if (seatOf(evening, member) !== null) {
    if (stageOf(state) === 'game') return refuse(msg('Emblems can change between games.'));
    const holder = occupantsOf(evening).find((other) => other.id !== member.id && other.emblem === emblem);
    if (holder && !presentMember(evening, holder.id)?.bot)
      return refuse(msg('Someone else has that emblem.'));
    if (holder) evening = withMember(evening, holder.id, { emblem: member.emblem });
  }
  return { state: withEvening(state, withMember(evening, member.id, { emblem })) };
};

export const makeHost: Handler<'make-host'> = (state, command) => {
  const member = presentMember(state.evening, command.member);
  if (!member) return NO_SUCH_MEMBER;
  return member.bot
    ? refuse(msg('The host must be a person with a phone.'))
    : { state: withEvening(state, { host: member.id }) };
};

export const claimHost: Handler<'claim-host', Member> = (state, _, { id }) =>
  isHostAway(state)
    ? { state: withEvening(state, { host: id }) }
    : refuse(msg('The host is still here.'), 'forbidden');

export const lock: Handler<'lock'> = (state, { locked }) => ({ state: withEvening(state, { locked }) });

export const coach: Handler<'coach', Member> = (state, { on }, { id }) => ({
  state: withEvening(state, withMember(state.evening, id, { coach: on })),
});
