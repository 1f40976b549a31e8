/** Everyone with a seat, and how each stands. */
import type { JSX } from 'preact';
import { DEFAULT_SEATS, type Place, POINTS_TO_WIN, type Seat, type Table } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import type { Player } from '../../src-shared/party';
import { clockwiseFrom, itemAt } from '../../src-shared/table';
import { usePhone } from '../phone';
import { EmblemMark, Name, Points, tint } from './figure';

/** Fewer players have a row each, and more need a third row. */
const SEATS_IN_TWO_ROWS = 4;

/** Why a seat may not answer as a person would. */
export function presenceOf({ bot, standIn, connected, left }: Player): string {
  if (left) return t('has left');
  if (bot)
    return t('{level, select, easy {easy bot} hard {hard bot} other {normal bot}}', { level: bot.level });
  if (standIn) return t('bot playing');
  return connected ? '' : t('offline');
}

function holdingOf({ owned, down }: Place): string {
  if (owned === 0) return t('out');
  return down
    ? t('{owned, plural, one {# card} other {# cards}}, {down} down', { owned, down })
    : t('{owned, plural, one {# card} other {# cards}}', { owned });
}

export function callOf(table: Table, seat: Seat): string {
  const place = table.seats[seat];
  if (table.sealed?.includes(seat)) return t('answered');
  if (place?.passed) return place.bid ? t('bid {amount}, passed', { amount: place.bid }) : t('passed');
  return place?.bid ? t('bid {amount}', { amount: place.bid }) : '';
}

export function SeatPoints({ points }: Place): JSX.Element {
  return (
    <Points
      won={points}
      of={POINTS_TO_WIN}
      label={t('{points, plural, one {# point} other {# points}}', { points })}
    />
  );
}

function Entry({ player, seat, brief }: { player: Player; seat: Seat; brief: boolean }): JSX.Element {
  const { party, frame } = usePhone();
  const table = frame?.table;
  const place = table?.seats[seat];
  const role = table ? callOf(table, seat) : player.id === party.host && t('host');
  const tags = [role, !(brief && player.bot && table) && presenceOf(player)];
  const state = place?.owned === 0 ? 'out' : table?.awaiting.includes(seat) ? 'awaited' : '';
  return (
    <li class={`${state} ${player.connected ? '' : 'away'}`} style={tint(player.emblem)}>
      <div class="seat-mark">
        <EmblemMark emblem={player.emblem} />
        {place && <SeatPoints {...place} />}
      </div>
      <div>
        <div class="named">
          <Name name={player.name} />
        </div>
        {place && <small>{holdingOf(place)}</small>}
        <small class="tags">{tags.filter(Boolean).join(' · ')}</small>
      </div>
    </li>
  );
}

const stageClass = (table?: Table): string => (table?.phase === 'play' ? 'before-bids' : '');

interface RosterProps {
  /** Free seats are drawn to make up this many. */
  seats?: number;
  small?: boolean;
  /** There is no room for a third row of full size. */
  tight?: boolean;
}

export function Roster({ seats = 0, small, tight }: RosterProps): JSX.Element {
  const { party, frame } = usePhone();
  const count = party.players.length;
  const brief = small || count > (tight ? SEATS_IN_TWO_ROWS : DEFAULT_SEATS);
  const size = brief ? 'brief many' : frame && !tight && count < SEATS_IN_TWO_ROWS ? 'few' : '';
  return (
    <ul class={`roster ${size} ${stageClass(frame?.table)}`} aria-label={t('Players')}>
      {party.players.map((player, seat) => (
        <Entry key={player.id} player={player} seat={seat} brief={brief} />
      ))}
      {Array.from({ length: seats - count }, (_, index) => (
        <li key={index} class="vacant" aria-hidden="true">
          {t('Free seat')}
        </li>
      ))}
    </ul>
  );
}

/** The others who are still in, in the order that they act after this player. */
export function Rivals({ table }: { table: Table }): JSX.Element {
  const { party, seat } = usePhone();
  const rivals = clockwiseFrom(table, seat ?? 0).filter((other) => other !== seat);
  return (
    <ul
      class={`roster brief ${rivals.length > 4 ? 'many' : ''} ${stageClass(table)}`}
      aria-label={t('Rivals')}
    >
      {rivals.map((other) => (
        <Entry key={other} player={itemAt(party.players, other)} seat={other} brief />
      ))}
    </ul>
  );
}
