import { around, type Box, centreOf, contentBox, type Size, strips } from './geometry';
import { CARD_SIZE } from './table';

export interface LobbySeat {
  card: Box;
  name: Box;
  /** Such as "Host". It lies across the card's inner edge. */
  tag: Box;
}

export interface LobbyLayout {
  heading: Box;
  qr: Box;
  address: Box;
  /** Two lines of advice, or the Wi-Fi QR code and its words. */
  advice: Box;
  title: Box;
  mode: Box;
  top: Box;
  seats: LobbySeat[];
  /** The middle of the table. */
  greeting: Box;
  status: Box;
}

const JOIN_WIDTH = 700;
const WIDEST_SEAT = 272;
const NAME_HEIGHT = 68;
const GREETING_HEIGHT = 72;
/** Left free under the table, where the overlay offers the formats. */
const OVERLAY_HEIGHT = 200;

/** Clockwise, as they will sit: along the top, then back along the bottom. */
function seatsRound(table: Box, count: number): LobbySeat[] {
  const middle = centreOf(table);
  const above = Math.ceil(count / 2);
  const step = Math.min(WIDEST_SEAT + 12, table.w / above);
  const free = (table.h - GREETING_HEIGHT) / 2 - NAME_HEIGHT - 20;
  const size = 2 * Math.floor(Math.min(CARD_SIZE, step * 0.64, free) / 2);
  return Array.from({ length: count }, (_, seat) => {
    const [index, row, edge] = seat < above ? [seat, above, -1] : [seat - above, count - above, 1];
    const x = middle.x - edge * (index - (row - 1) / 2) * step;
    const at = (depth: number) => ({ x, y: middle.y + edge * (table.h / 2 - depth) });
    return {
      name: around(at(NAME_HEIGHT / 2), step - 4, NAME_HEIGHT),
      card: around(at(NAME_HEIGHT + 6 + size / 2), size),
      tag: around(at(NAME_HEIGHT + size), step - 4, 36),
    };
  });
}

export function lobbyLayout(size: Size, seats: number, withWifi: boolean): LobbyLayout {
  const content = contentBox(size);
  const adviceHeight = withWifi ? 220 : 116;
  const qr = Math.min(JOIN_WIDTH - 60, content.h - adviceHeight - 196, Math.max(600, size.h * 0.5));
  const joinMiddle = { x: content.x + JOIN_WIDTH / 2, y: size.h / 2 };
  const join = strips(around(joinMiddle, JOIN_WIDTH, qr + adviceHeight + 180));

  const width = content.w - JOIN_WIDTH - 24;
  const height = Math.min(content.h - OVERLAY_HEIGHT - 8, 920);
  const y = content.y + (content.h - OVERLAY_HEIGHT - height) / 2;
  const party = strips({ x: content.x + content.w - width, y, w: width, h: height });
  const title = party(128);
  const mode = party(40, 10);
  const table = party(height - 242, 14);

  return {
    heading: join(66, 30),
    qr: around(centreOf(join(qr, 28)), qr),
    address: join(52, 4),
    advice: join(adviceHeight),
    title,
    mode,
    top: { x: table.x + 4, y: table.y + 14, w: table.w - 8, h: table.h - 48 },
    seats: seatsRound(table, seats),
    greeting: around(centreOf(table), width - 160, GREETING_HEIGHT),
    status: party(50),
  };
}
