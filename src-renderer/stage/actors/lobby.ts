import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { FEWEST_PLAYERS } from '../../../src-shared/game';
import { say, sayName, t } from '../../../src-shared/language/page';
import { whyNoAddress } from '../../../src-shared/menu/advice';
import type { PartyView, Player, Wifi } from '../../../src-shared/party';
import { wifiQrText } from '../../qr';
import { around, type Box, centreOf, type Size, strips } from '../layout/geometry';
import { type LobbyLayout, type LobbySeat, lobbyLayout } from '../layout/lobby';
import { cardLook, type Look, labelLook } from '../look';
import { type LobbyModel, typedAddress } from '../model';
import { type Piece, pieceAt, ringAt, wordsIn } from '../piece';
import { floorCandles, showScenery } from './scenery';
import { audienceLine } from './side';
import { ALARM, HEADING, QUIET, STRONG } from './styles';

/** By member, so that a player's card glides when the seats are reordered. */
export const guestId = ({ id }: Player): string => `guest-${id}/card`;

function wifiAdvice(wifi: Wifi, box: Box): Piece[] {
  const code = { ...box, y: box.y + 10, w: box.h - 10, h: box.h - 10 };
  const strip = strips({ ...box, x: box.x + box.h + 14, y: box.y + 24, w: box.w - box.h - 14 });
  return [
    pieceAt('wifi/qr', centreOf(code), { kind: 'qr', text: wifiQrText(wifi), w: code.w, h: code.h }),
    wordsIn('wifi/title', strip(48), t('Not on the Wi-Fi?'), { ...HEADING, align: 'left' }),
    wordsIn('wifi/how', strip(40), t('Scan this first, to join:'), { ...QUIET, align: 'left' }),
    wordsIn('wifi/name', strip(76), sayName(wifi.name), { ...STRONG, size: 34, align: 'left' }),
  ];
}

function joining({ party, reach }: LobbyModel, layout: LobbyLayout): Piece[] {
  if (!reach) return [];
  const { joinUrl } = reach.reach;
  const heading = (text: string): Piece =>
    wordsIn('join/heading', layout.heading, text, { ...HEADING, size: 58 });
  const middle = centreOf(layout.qr);
  if (!joinUrl) {
    const note = around(middle, layout.qr.w - 80);
    return [
      heading(t('No network')),
      wordsIn('join/no-network', note, say(whyNoAddress(reach.reach)), { ...STRONG, size: 42 }),
    ];
  }

  // A bot gives its seat to a newcomer, even one that it was minding.
  const isFull = party.players.filter(({ bot, standIn }) => !bot && !standIn).length >= layout.seats.length;
  const invitation = isFull ? t('Scan to join the crowd') : t('Scan to take a seat');
  const strip = strips(layout.advice);
  const advice = reach.wifiName
    ? t('Join the Wi-Fi “{network}”. No app needed.', { network: reach.wifiName })
    : t('Same Wi-Fi as this computer. No app needed.');
  return [
    heading(party.locked ? t('The party is locked') : invitation),
    pieceAt('join/qr', middle, { kind: 'qr', text: joinUrl, w: layout.qr.w, h: layout.qr.h }),
    wordsIn('join/address', layout.address, typedAddress(joinUrl), { ...STRONG, size: 44 }),
    ...(reach.wifi
      ? wifiAdvice(reach.wifi, layout.advice)
      : [
          wordsIn('join/code', strip(44), t('Party code {code}', { code: party.code }), {
            ...QUIET,
            size: 32,
          }),
          wordsIn('join/advice', strip(68), advice, { ...QUIET, size: 30 }),
        ]),
  ];
}

export function guestTag(
  party: PartyView,
  { id, connected, bot }: Player,
): { text: string; fill: string } | null {
  if (!connected) return { text: t('Offline'), fill: ALARM };
  if (bot) {
    const text = t('{level, select, easy {Easy bot} hard {Hard bot} other {Normal bot}}', {
      level: bot.level,
    });
    return { text, fill: COLOURS.mist };
  }
  return id === party.host ? { text: t('Host'), fill: COLOURS.gold } : null;
}

function guest(party: PartyView, player: Player, { card, name, tag: tagBox }: LobbySeat): Piece[] {
  const plate = labelLook(name, sayName(player.name), 40, COLOURS.bone, COLOURS.ink);
  const pieces = [
    pieceAt(guestId(player), centreOf(card), cardLook(player.emblem, card.w), {
      alpha: player.connected ? 1 : 0.45,
    }),
    pieceAt(
      `guest-${player.id}/name`,
      centreOf(name),
      { ...plate, edge: EMBLEM_COLOURS[player.emblem], snug: true },
      { pops: true },
    ),
  ];
  const tag = guestTag(party, player);
  if (!tag) return pieces;
  const look: Look = { ...labelLook(tagBox, tag.text, 28, COLOURS.ink, tag.fill), snug: true };
  return [...pieces, pieceAt(`guest-${player.id}/tag`, centreOf(tagBox), look, { pops: true })];
}

function openSeat(seat: number, { card, name }: LobbySeat): Piece[] {
  const label = labelLook({ w: name.w, h: 44 }, t('Open seat'), 28, COLOURS.mist, COLOURS.ink);
  return [
    ringAt(`open-${seat}/ring`, centreOf(card), card.w - 8, `${COLOURS.mist}88`),
    pieceAt(`open-${seat}/name`, centreOf(name), { ...label, font: 'plain', snug: true }),
  ];
}

export function modeLine({ settings, audienceSize }: PartyView): string {
  const count = new Set([...settings.deck, ...settings.pinned]).size;
  const game =
    settings.mode === 'classic'
      ? t('Playing Classic Skull, with no rule cards')
      : t('Playing Skrull, with {count, plural, one {# rule card} other {# rule cards}}', { count });
  return audienceSize ? `${game}  ·  ${audienceLine(audienceSize)}` : game;
}

export function lobbyStatus({ players, hostName, hostAway, cannotStart }: PartyView): string {
  if (players.length === 0) return t('The first to join is the host');
  const count = FEWEST_PLAYERS - players.length;
  if (count > 0)
    return t('Waiting for {count, plural, one {# more player} other {# more players}}, or add a bot', {
      count,
    });
  if (cannotStart) return cannotStart;
  if (hostAway) return t('The host is away. Take over on your phone.');
  return hostName ? t('{name} starts the game when everyone is in', { name: hostName }) : t('Ready to start');
}

export const TITLE_WIDTH = 410;
export const TITLE_CARDS = [
  { id: 'title/skull', card: 'skull', side: 1 },
  { id: 'title/rose', card: 'rose', side: -1 },
] as const;

function title(box: Box): Piece[] {
  const middle = centreOf(box);
  const cards = TITLE_CARDS.map(({ id, card, side }) =>
    pieceAt(id, { x: middle.x + side * 270, y: middle.y }, cardLook(card, box.h - 8), { angle: side * 10 }),
  );
  const lettering = { size: 114, font: 'title', colour: COLOURS.bone } as const;
  return [...cards, wordsIn('title/name', around(middle, TITLE_WIDTH, box.h), 'Skrull', lettering)];
}

export function layoutOfLobby({ party, reach }: LobbyModel, size: Size): LobbyLayout {
  const seats = Math.max(party.settings.seats, party.players.length);
  return lobbyLayout(size, seats, Boolean(reach?.wifi && reach.reach.joinUrl));
}

export function showLobby(model: LobbyModel, size: Size): Piece[] {
  const { party } = model;
  const layout = layoutOfLobby(model, size);
  const { greeting } = party;
  return [
    ...showScenery(size, {
      top: layout.top,
      frame: layout.qr,
      candles: floorCandles(size),
      isSuddenDeath: false,
    }),
    ...joining(model, layout),
    ...title(layout.title),
    wordsIn('mode', layout.mode, modeLine(party), { ...QUIET, size: 32 }),
    ...layout.seats.flatMap((place, seat) => {
      const player = party.players[seat];
      return player ? guest(party, player, place) : openSeat(seat, place);
    }),
    ...(greeting ? [wordsIn('greeting', layout.greeting, greeting.text, { ...HEADING, size: 38 })] : []),
    wordsIn('status', layout.status, lobbyStatus(party), { ...STRONG, size: 38, colour: COLOURS.gold }),
  ];
}
