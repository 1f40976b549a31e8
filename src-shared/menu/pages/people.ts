import { isKnockedOut } from '../../client/state';
import type { Seat } from '../../game';
import { msg, type Words } from '../../language/message';
import { BOT_LEVELS, type MemberId, type PartyView, type Player, type Watcher } from '../../party';
import { temperamentName } from '../../wording/temperaments';
import { button, question } from '../items';
import { LEVEL_NAMES } from '../names';
import { type Control, type Item, type MenuFacts, type Page, present, type Row, send } from '../page';
import type { Place } from '../places';

type Member = Player | Watcher;

const isPlayer = (member: Member): member is Player => 'emblem' in member;

export const memberOf = (party: PartyView, id: MemberId): Member | undefined =>
  [...party.players.filter(({ left }) => !left), ...party.audience].find((member) => member.id === id);

function roleOf(member: Member): Words[] {
  if (!isPlayer(member)) return [member.wantsSeat ? msg('Wants a seat') : msg('Watching')];
  if (member.bot) return [msg('Bot'), LEVEL_NAMES[member.bot.level], temperamentName(member.bot.temperament)];
  return member.standIn ? [msg('A bot is standing in')] : [];
}

function statusOf(member: Member, party: PartyView): Words[] {
  if (isPlayer(member) && member.left) return [msg('Has left')];
  const facts = present<Words>(
    member.id === party.host && msg('Host'),
    ...roleOf(member),
    !member.connected && msg('Disconnected'),
  );
  return facts.length > 0 ? facts : [msg('Connected')];
}

export const memberRow = (member: Member, party: PartyView): Row => ({
  key: member.id,
  label: member.name,
  detail: statusOf(member, party),
  emblem: isPlayer(member) ? member.emblem : undefined,
  off: isPlayer(member) && member.left,
  action: { open: { page: 'member', id: member.id } },
});

function movers({ players: all }: PartyView, { id, name }: Player, seat: Seat): Control[] {
  function mover(icon: 'up' | 'down', label: Words, to: Seat): Control {
    const order = all.map((player) => player.id).filter((other) => other !== id);
    order.splice(to, 0, id);
    return { icon, label, off: !all[to], action: send({ type: 'reorder', order }) };
  }
  return [
    mover('up', msg('Move {name} up', { name }), seat - 1),
    mover('down', msg('Move {name} down', { name }), seat + 1),
  ];
}

export function players({ party }: MenuFacts): Page {
  const inLobby = party.stage === 'lobby';
  const vacant = Math.max(0, party.settings.seats - party.players.length);
  const rows = party.players.map((player, seat) => ({
    ...memberRow(player, party),
    extras: inLobby ? movers(party, player, seat) : [],
  }));
  const bots = BOT_LEVELS.map(
    (level): Control => ({
      label: LEVEL_NAMES[level],
      fullLabel: msg('{level, select, easy {Add easy bot} hard {Add hard bot} other {Add normal bot}}', {
        level,
      }),
      icon: 'bot',
      off: vacant === 0,
      first: party.cannotStart !== null && level === 'normal',
      action: send({ type: 'add-bot', level }),
    }),
  );
  const lock: Control = {
    label: msg('Lock the party'),
    detail: party.locked ? msg('Nobody new can join.') : msg('Anyone with the code can join.'),
    icon: 'lock',
    chosen: party.locked,
    action: send({ type: 'lock', locked: !party.locked }),
  };
  const others = present<Item>(
    inLobby && { kind: 'choice', label: msg('Add a bot'), options: bots },
    party.nextGame &&
      button({ label: msg('Who plays next'), icon: 'swap', action: { open: { page: 'next-game' } } }),
    button({
      label: msg('Audience ({count, number})', { count: party.audienceSize }),
      icon: 'people',
      action: { open: { page: 'audience' } },
    }),
    button({ label: msg('Regulars'), icon: 'crown', action: { open: { page: 'regulars' } } }),
    { kind: 'switch', control: lock },
  );
  return {
    title: msg('Players'),
    note: inLobby
      ? msg('Seats go clockwise. Move them to match the sofa.')
      : msg('Pick someone to see your options.'),
    groups: [{ items: [{ kind: 'list', rows, vacant }] }, { items: others }],
  };
}

export function audience({ party }: MenuFacts): Page {
  const rows = party.audience.map((watcher) => memberRow(watcher, party));
  const empty = msg('Latecomers and guests with no seat wait here.');
  return {
    title: msg('Audience'),
    note: msg('Longest waiting first.'),
    groups: [{ items: [{ kind: 'list', rows, empty }] }],
  };
}

function standIn({ id, standIn: current }: Player): Item {
  const options = [null, ...BOT_LEVELS].map((level) => ({
    label: level
      ? msg('{level, select, easy {An easy bot} hard {A hard bot} other {A normal bot}}', { level })
      : msg('They do'),
    chosen: level === (current ?? null),
    action: send({ type: 'stand-in', player: id, level }),
  }));
  return { kind: 'choice', label: msg('Who plays this seat'), options };
}

export function member({ party, you, shownOn }: MenuFacts, { id }: Place<'member'>): Page | null {
  const who = memberOf(party, id);
  if (!who) return null;
  const player = isPlayer(who) ? who : null;
  const playing = party.stage === 'game' ? player : null;
  const isPerson = !player?.bot;
  const isHost = id === party.host;
  const makeHost: Control = {
    label: isHost ? msg('Is the host') : msg('Make host'),
    icon: 'crown',
    off: isHost,
    // The TV keeps its powers, and a phone gives them up.
    action: shownOn === 'tv' ? send({ type: 'make-host', member: id }) : { open: { page: 'hand-over', id } },
  };
  const removal: Control = {
    label: msg('Remove'),
    icon: 'door',
    tone: 'danger',
    action: { open: { page: 'remove', id } },
  };
  const items = present<Item>(
    {
      kind: 'form',
      fields: [{ label: msg('Name'), initial: who.name }],
      submit: msg('Rename'),
      action: ([name = '']) => send({ type: 'rename', member: id, name }),
    },
    playing && isPerson && standIn(playing),
    isPerson && { kind: 'choice', label: msg('Host powers'), options: [makeHost] },
    (isPerson || !playing) &&
      id !== you.member?.id && { kind: 'choice', label: msg('Leaving?'), options: [removal] },
  );
  return { title: who.name, emblem: player?.emblem, note: statusOf(who, party), groups: [{ items }] };
}

export function remove({ party, frame }: MenuFacts, { id }: Place<'remove'>): Page | null {
  const who = memberOf(party, id);
  if (!who) return null;
  const playing = isPlayer(who) && party.stage === 'game' && !isKnockedOut(frame, party.players.indexOf(who));
  return question(
    msg('Remove {name}?', { name: who.name }),
    playing
      ? msg('A bot takes their seat and their cards for the rest of this game.')
      : msg('They leave the party.'),
    msg('Remove'),
    send({ type: 'remove', member: id }, 'back'),
  );
}

export function handOver({ party }: MenuFacts, { id }: Place<'hand-over'>): Page | null {
  const who = memberOf(party, id);
  if (!who) return null;
  return question(
    msg('Hand over?'),
    msg('{name} gets the host’s tools, and you lose them.', { name: who.name }),
    msg('Hand over'),
    send({ type: 'make-host', member: id }, 'close'),
  );
}
