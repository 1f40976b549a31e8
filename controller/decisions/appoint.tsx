import type { JSX } from 'preact';
import type { Seat } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import { placeOf } from '../../src-shared/table';
import { seatName } from '../../src-shared/wording/cast';
import { usePhone } from '../phone';
import { Actions } from '../ui/buttons';
import { useHolding } from './holding';
import { SeatTile } from './seat-tile';
import { Confirm, type DecisionProps, Turn } from './turn';
import { useChoice } from './use-choice';

export function Appoint({ decision: { seats }, answer }: DecisionProps<'appoint'>): JSX.Element {
  const { cast } = usePhone();
  const { table } = useHolding();
  const [starter, setStarter] = useChoice<Seat | null>('starter', null);
  return (
    <Turn
      title={t('Who starts?')}
      text={t('You are out, but you pick who begins the next round.')}
      controls="stacks"
    >
      <div class={seats.length > 6 ? 'seats paired crowded' : seats.length > 4 ? 'seats paired' : 'seats'}>
        {seats.map((seat) => (
          <SeatTile
            key={seat}
            seat={seat}
            detail={t('{owned, plural, one {# card} other {# cards}}', { owned: placeOf(table, seat).owned })}
            chosen={seat === starter}
            onClick={() => setStarter(seat)}
          />
        ))}
      </div>
      <Actions>
        <Confirm move={starter !== null && { type: 'appoint', starter }} answer={answer}>
          {starter === null ? t('Choose a player') : t('{name} starts', { name: seatName(cast, starter) })}
        </Confirm>
      </Actions>
    </Turn>
  );
}
