import type { JSX } from 'preact';
import type { Seat } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import { placeOf } from '../../src-shared/table';
import { usePhone } from '../phone';
import type { ButtonProps } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { Name } from '../ui/figure';
import { SeatPoints } from '../ui/roster';
import { useHolding } from './holding';
import { Control } from './turn';

type Props = ButtonProps & { seat: Seat; detail: string; more?: string; blocked?: boolean };

export function SeatTile({ seat, detail, more, blocked, ...rest }: Props): JSX.Element {
  const { party, me } = usePhone();
  const { table } = useHolding();
  const player = party.players[seat];
  return (
    <Control class={blocked ? 'seat blocked' : 'seat'} {...rest}>
      <span class="seat-words">
        <Name name={player === me ? t('You') : (player?.name ?? '')} /> <small>{detail}</small>{' '}
        {more && <small>{more}</small>}
      </span>
      <span class="seat-mark">
        <Disc back={player?.emblem} />
        <SeatPoints {...placeOf(table, seat)} />
      </span>
    </Control>
  );
}
