/** Commands that ask something of the store, the network, the socket or the game's past. Each ends in a step for the party. */
import { type Message, msg } from '../../../src-shared/language/message';
import { cleanName } from '../../../src-shared/names';
import type { GameSummary } from '../../../src-shared/party';
import type { ServerMessage } from '../../../src-shared/protocol';
import type { Club } from '../../club/port';
import type { ErrandType } from '../commands/handlers';
import { type CommandOf, NO_GAME, NOT_HOST, NOT_JOINED, refuse, type Step } from '../commands/outcome';
import { findMember } from '../model/evening';
import { formerPlayerCalled, withRecordRenamed } from '../model/people';
import { gameInPlay, isHosting, type PartyState, withClubChanged } from '../model/state';
import type { PartyOptions } from '../ports';
import { countFor } from '../views/frame';
import { eventsSince } from '../views/past';
import { regularsMessage } from '../views/regulars';
import type { Socket } from './socket';

const PAGE = { usual: 50, most: 200 };

type Errand<Type extends ErrandType> = (
  command: CommandOf<Type>,
  options: PartyOptions,
  from: Socket,
  state: PartyState,
) => Step | Promise<Step>;

const done: Step = (state) => ({ state });
const reply =
  (message: ServerMessage): Step =>
  (state) => ({ state, effects: [{ to: 'sender', message: () => message }] });
const hosts =
  <Type extends ErrandType>(errand: Errand<Type>): Errand<Type> =>
  (command, options, from, state) =>
    isHosting(state, from) ? errand(command, options, from, state) : () => NOT_HOST;

const listGames: Errand<'list-games'> = ({ before, limit = PAGE.usual }, { store }) => {
  const size = Math.min(limit, PAGE.most);
  const page =
    (found: { games: GameSummary[]; more: boolean }): Step =>
    (state, world) => {
      const games = found.games.filter(
        ({ id }) => id !== gameInPlay(state) && (before === undefined || id < before),
      );
      return reply({ type: 'games', games: games.slice(0, size), more: found.more || games.length > size })(
        state,
        world,
      );
    };
  // One more than is wanted, so that a page does not come out short when it hides a win that is still to be shown.
  return (
    store.listGames?.({ before, limit: size + 1 }).then(page) ??
    page({ games: store.listFinishedGames(), more: false })
  );
};

async function editClub(
  { store }: PartyOptions,
  before: PartyState,
  edit: (club: Club) => Promise<Message | null>,
  name: string,
  to?: string,
): Promise<Step> {
  // That game would bring the old name back.
  const former = formerPlayerCalled(before, name);
  if (former)
    return () => refuse(msg('{name} played in this game. Try again when it is over.', { name: former.name }));
  const reason = store.club ? await edit(store.club) : msg('That person is no longer here.');
  if (reason) return () => refuse(reason);
  return (state) => {
    const evening = to ? withRecordRenamed(state.evening, name, to) : state.evening;
    return { state: withClubChanged({ ...state, evening }) };
  };
}

export const ERRANDS: { [Type in ErrandType]: Errand<Type> } = {
  'list-games': hosts(listGames),
  'pick-address': hosts(({ address }, { pickAddress }) =>
    pickAddress(address) ? done : () => refuse(msg('This computer does not have that address.')),
  ),
  'set-locale'({ locale }, { sayIn }, from) {
    from.say = sayIn?.(locale) ?? from.say;
    from.sent = {};
    return done;
  },
  'list-rules'(_command, _options, from) {
    from.isBrief = false;
    from.sent.from = undefined;
    return done;
  },
  'list-history'(_command, _options, { phone, say }, { evening, game }) {
    const member = findMember(evening, phone);
    if (phone !== null && !member) return () => NOT_JOINED;
    if (!game) return () => NO_GAME;
    const events = eventsSince(evening, game, 0, countFor(game, member), say);
    return reply({ type: 'history', game: game.journal.id, events });
  },
  async 'list-regulars'({ period = 'all' }, { store, clock }, from, state) {
    if (from.phone !== null && !isHosting(state, from)) return () => NOT_HOST;
    const regulars = (await store.club?.regulars(period, clock.now())) ?? [];
    return (latest, world) => reply(regularsMessage(latest.evening, period, regulars))(latest, world);
  },
  async 'my-record'(_, { store }, from, state) {
    const member = findMember(state.evening, from.phone);
    return member
      ? reply({ type: 'record', regular: (await store.club?.recordOf(member.name)) ?? null })
      : () => NOT_JOINED;
  },
  'rename-regular': hosts(({ name, to }, options, _from, state) => {
    const clean = cleanName(to);
    return clean.ok
      ? editClub(options, state, (club) => club.rename(name, clean.value), name, clean.value)
      : () => refuse(clean.reason);
  }),
  'merge-regulars': hosts(({ name, into }, options, _from, state) =>
    editClub(options, state, (club) => club.merge(name, into), name, into),
  ),
  'forget-regular': hosts(({ name }, options, _from, state) =>
    editClub(options, state, (club) => club.forget(name), name),
  ),
};
