/** Who sits where, and who plays a seat. */
import { msg } from '../../../src-shared/language/message';
import type { BotLevel } from '../../../src-shared/party';
import {
  findMember,
  type Member,
  memberOf,
  presentMember,
  seatOf,
  withMember,
  withSeat,
} from '../model/evening';
import { withNews } from '../model/news';
import { withNewBot } from '../model/people';
import { mayAnswer, whyNotGrant } from '../model/requests';
import { lineUp, withSeated } from '../model/seating';
import { isHosting, type PartyState, stageOf, withEvening } from '../model/state';
import { type Handler, NOT_HOST, NOT_JOINED, refuse } from './outcome';

const MOST_REQUESTS = 12;
const CHANGED = refuse(msg('The players have changed. Try again.'), 'stale');
const NOT_NOW = refuse(msg('Seats are moved in the lobby, between games.'));

export const addBot: Handler<'add-bot'> = (state, { level }) => {
  const { seats } = state.settings;
  if (state.game) return refuse(msg('Bots are added in the lobby.'));
  if (state.evening.seats.length >= seats)
    return refuse(
      msg('{seats, plural, one {The only seat is taken.} other {All # seats are taken.}}', { seats }),
    );
  const [grown, occupant] = withNewBot(state.evening, level);
  return { state: withEvening(state, { ...grown, seats: [...grown.seats, { occupant, standIn: null }] }) };
};

export const reorder: Handler<'reorder'> = (state, { order }) => {
  if (state.game) return NOT_NOW;
  const seats = [...new Set(order)].flatMap(
    (id) => state.evening.seats.find(({ occupant }) => occupant === id) ?? [],
  );
  return seats.length === state.evening.seats.length ? { state: withEvening(state, { seats }) } : CHANGED;
};

/** After a game the table stays as it is for the recap, so the swap waits for the next. */
export const swap: Handler<'swap'> = (state, command) => {
  if (stageOf(state) === 'game') return NOT_NOW;
  const next = lineUp(state);
  const playing = next.seats.map(({ occupant }) => occupant);
  const seat = playing.indexOf(command.out);
  if (seat < 0 || !next.waiting.includes(command.in)) return CHANGED;
  if (!state.game) return { state: withEvening(state, withSeated(next, command.in, seat)) };
  const willing = withMember(state.evening, command.in, { wantsSeat: true });
  return { state: withEvening(state, { ...willing, chosen: playing.with(seat, command.in) }) };
};

export const wantSeat: Handler<'want-seat', Member> = (state, { wanted }, { id }) => ({
  state: withEvening(state, withMember(state.evening, id, { wantsSeat: wanted })),
});

function withStandIn(state: PartyState, member: Member, standIn: BotLevel | null): PartyState {
  const seat = seatOf(state.evening, member);
  return seat === null
    ? state
    : withEvening(state, withSeat(state.evening, seat, { standIn, heir: undefined }));
}

export const standIn: Handler<'stand-in'> = (state, { player, level }) => {
  const member = presentMember(state.evening, player);
  if (!member || member.bot || seatOf(state.evening, member) === null)
    return refuse(msg('A bot can mind only a person’s seat.'));
  if (level && stageOf(state) !== 'game') return refuse(msg('A bot can mind a seat only during a game.'));
  return { state: withStandIn(state, member, level) };
};

export const takeBack: Handler<'take-back', Member> = (state, _, member) => ({
  state: withStandIn(state, member, null),
});

export const askSeat: Handler<'ask-seat'> = (state, { player }, { phone }) => {
  if (phone === null) return NOT_JOINED;
  const { evening, run } = state;
  const kind = findMember(evening, phone) ? 'take-over' : 'reclaim';
  const request = { id: `r${evening.nextId}`, kind, player, from: phone } as const;
  const reason = whyNotGrant(state, request);
  if (reason) return refuse(reason);
  let others = evening.requests.filter(({ from }) => from !== phone);
  if (others.length >= MOST_REQUESTS) others = others.filter(({ from }) => run.phones.has(from));
  if (others.length >= MOST_REQUESTS)
    return refuse(msg('The host has too many requests. Try again soon.'), 'too-fast');
  return { state: withEvening(state, { requests: [...others, request], nextId: evening.nextId + 1 }) };
};

export const cancelAsk: Handler<'cancel-ask'> = (state, _, { phone }) => {
  const requests = state.evening.requests.filter(({ from }) => from !== phone);
  return {
    state: requests.length < state.evening.requests.length ? withEvening(state, { requests }) : state,
  };
};

/** A request that is still waiting can be granted: one that could not has already lapsed. */
export const answerRequest: Handler<'answer-request'> = (state, command, actor) => {
  const request = state.evening.requests.find(({ id }) => id === command.request);
  if (!(request ? mayAnswer(state, actor, request) : isHosting(state, actor))) return NOT_HOST;
  if (!request) return refuse(msg('That request is no longer waiting.'), 'stale');
  const evening = { ...state.evening, requests: state.evening.requests.filter((other) => other !== request) };
  if (!command.approved) return { state: withEvening(state, withNews(evening, request.from, 'denied')) };

  const holder = memberOf(evening, request.player);
  const [asker, seat] = [findMember(evening, request.from), seatOf(evening, holder)];
  if (asker && seat !== null) {
    const granted = state.game
      ? withSeat(evening, seat, { heir: asker.id })
      : withSeated(evening, asker.id, seat, holder.emblem);
    return { state: withEvening(state, granted) };
  }
  const news = evening.news.map((item) => (item.to === holder.phone ? { ...item, to: request.from } : item));
  const moved = withMember(withNews({ ...evening, news }, holder.phone, 'moved'), holder.id, {
    phone: request.from,
  });
  return { state: withStandIn(withEvening(state, moved), holder, null) };
};
