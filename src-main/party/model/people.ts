/** Coming, going and coming back. One person is one member, however often they do. */
import { cleanName, type NameCheck, nameKey } from '../../../src-shared/names';
import { type BotLevel, EMBLEMS, type Emblem, type MemberId } from '../../../src-shared/party';
import { BOT_CAST } from '../../bots/cast';
import {
  type Evening,
  everyoneIn,
  isHere,
  type Member,
  memberOf,
  occupantsOf,
  seatOf,
  withMember,
  withSeat,
} from './evening';
import { allPlayersOf, type Occupant } from './journal';
import { isConnected, type PartyState, stageOf, withEvening } from './state';

/** Of those who have left, this many keep their score for a return. */
const MOST_REMEMBERED = 200;

export function freeEmblem(evening: Evening, preferred: Emblem = EMBLEMS[0]): Emblem {
  const taken = occupantsOf(evening).map(({ emblem }) => emblem);
  return [preferred, ...EMBLEMS].find((emblem) => !taken.includes(emblem)) ?? preferred;
}

/** A member's new name must be unlike that of anyone else here, but may be like their own. */
export function cleanNameFor(evening: Evening, member: Member, typed: string): NameCheck {
  const taken = everyoneIn(evening).flatMap((other) => (other === member ? [] : other.name));
  return cleanName(typed, taken);
}

/** Names a member. If someone of that name has left, it is the same person, and the two become one. */
export function withName(evening: Evening, id: MemberId, name: string): Evening {
  const member = memberOf(evening, id);
  const earlier = evening.members.find(
    (other) =>
      other !== member &&
      !isHere(evening, other) &&
      !other.bot === !member.bot &&
      nameKey(other.name) === nameKey(name),
  );
  if (!earlier) return withMember(evening, id, { name });
  const score = sum(member.score, earlier.score);
  const playedByBoth = member.played.filter((game) => earlier.played.includes(game));
  return withMember({ ...evening, members: evening.members.filter((other) => other !== earlier) }, id, {
    name,
    score: { ...score, games: score.games - playedByBoth.length },
    played: [...new Set([...earlier.played, ...member.played])],
    predictions: sum(member.predictions, earlier.predictions),
    seriesWins: member.seriesWins + earlier.seriesWins,
    formerIds: [...member.formerIds, ...earlier.formerIds, earlier.id],
  });
}

/** Tonight's person follows their club record to its new name, or their next game would start another. */
export function withRecordRenamed(evening: Evening, name: string, to: string): Evening {
  const personCalled = (wanted: string): Member | undefined =>
    evening.members.find((member) => !member.bot && nameKey(member.name) === nameKey(wanted));
  const [member, namesake] = [personCalled(name), personCalled(to)];
  if (!member) return evening;
  if (namesake && isHere(evening, namesake) && !isHere(evening, member))
    return withName(withMember(evening, member.id, { name: to }), namesake.id, namesake.name);
  const free = cleanNameFor(evening, member, to);
  return free.ok ? withName(evening, member.id, free.value) : evening;
}

export function sum<Key extends string>(
  one: Record<Key, number>,
  other: Record<Key, number>,
): Record<Key, number> {
  const total = { ...one };
  for (const key in other) total[key] += other[key];
  return total;
}

/** Adds a member who has no place yet, and gives their id. */
export function withNewcomer(
  evening: Evening,
  who: Pick<Member, 'name'> & Partial<Member>,
): [Evening, MemberId] {
  const member: Member = {
    id: `m${evening.nextId}`,
    emblem: freeEmblem(evening),
    phone: null,
    bot: null,
    wantsSeat: true,
    streak: 0,
    coach: false,
    seriesWins: 0,
    score: { games: 0, wins: 0, points: 0 },
    played: [],
    predictions: { right: 0, made: 0 },
    formerIds: [],
    ...who,
  };
  const grown = { ...evening, nextId: evening.nextId + 1, members: [...evening.members, member] };
  return [withName(grown, member.id, member.name), member.id];
}

export function withNewBot(
  evening: Evening,
  level: BotLevel,
  emblem = freeEmblem(evening),
): [Evening, MemberId] {
  const taken = evening.members.flatMap((member) =>
    member.bot && !isHere(evening, member) ? [] : member.name,
  );
  for (let lap = 1; ; lap++) {
    for (const { name, temperament } of BOT_CAST) {
      const free = cleanName(lap === 1 ? name : `${name} ${lap}`, taken);
      if (free.ok) return withNewcomer(evening, { name: free.value, emblem, bot: { level, temperament } });
    }
  }
}

/** Their seat is only marked: what becomes of it depends on the game, and is settled in seating.ts. */
export function withoutMember(state: PartyState, member: Member): PartyState {
  const { evening } = state;
  const seat = seatOf(evening, member);
  const marked = seat === null ? evening : withSeat(evening, seat, { left: { emblem: member.emblem } });
  const people = everyoneIn(evening).filter((other) => other !== member && !other.bot);
  const successor = people.find((person) => isConnected(state, person)) ?? people[0];
  return withEvening(state, {
    ...withMember(marked, member.id, { phone: null }),
    waiting: evening.waiting.filter((id) => id !== member.id),
    host: evening.host === member.id ? (successor?.id ?? null) : evening.host,
    // Nobody would be left to unlock it.
    locked: evening.locked && (people.length > 0 || member.bot !== null),
  });
}

/** Someone who has lost their seat in the game under way. It knows them by this name to its end. */
export function formerPlayerCalled(state: PartyState, name: string): Occupant | undefined {
  const { evening, game } = state;
  if (!game || stageOf(state) !== 'game') return undefined;
  const lastSeen = new Map(allPlayersOf(game.journal).map((player) => [player.id, player]));
  for (const { occupant, left } of evening.seats) if (!left) lastSeen.delete(occupant);
  return [...lastSeen.values()].find(
    (player) => player.id && !player.bot && nameKey(player.name) === nameKey(name),
  );
}

/** Forgets leavers and old ids that neither the game nor the scores have any use for. */
export function forgetLeavers(state: PartyState): PartyState {
  const { evening, game } = state;
  const journalled = game ? allPlayersOf(game.journal) : [];
  const inGame = new Set([
    ...evening.seats.map(({ occupant }) => occupant),
    ...journalled.map(({ id }) => id),
  ]);
  const isNeeded = (id: MemberId): boolean => inGame.has(id);
  const gone = evening.members.filter(
    ({ id, phone, formerIds }) => phone === null && ![id, ...formerIds].some(isNeeded),
  );
  const remembered = gone.filter(({ score }) => score.games > 0).slice(-MOST_REMEMBERED);
  if (
    gone.length === remembered.length &&
    evening.members.every(({ formerIds }) => formerIds.every(isNeeded))
  )
    return state;
  const members = evening.members
    .filter((member) => !gone.includes(member) || remembered.includes(member))
    .map((member) => ({ ...member, formerIds: member.formerIds.filter(isNeeded) }));
  return withEvening(state, { members });
}
