import type { ComponentChildren, JSX } from 'preact';
import { type BidRange, neededFor } from '../../src-shared/decision';
import type { Move, Table } from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import { sentences } from '../../src-shared/language/say';
import { cardsOnTable } from '../../src-shared/table';
import { seatName } from '../../src-shared/wording/cast';
import { usePhone } from '../phone';
import { Actions } from '../ui/buttons';
import { Rivals } from '../ui/roster';
import { useCauses } from './causes';
import { useHolding } from './holding';
import { Numbers } from './numbers';
import { Confirm, Control, type DecisionProps, Turn } from './turn';
import { useChoice } from './use-choice';

function onTheTable(table: Table): string {
  const cards = cardsOnTable(table);
  return table.skulls === undefined
    ? t('{cards, plural, one {# card} other {# cards}} on the table.', { cards })
    : t(
        '{cards, plural, one {# card} other {# cards}} on the table, hiding {skulls, plural, =0 {no Skulls} one {# Skull} other {# Skulls}}.',
        { cards, skulls: table.skulls },
      );
}

export function warningFor({ danger }: BidRange, amount: number | null): Words {
  if (!danger || amount === null || amount < danger.from) return '';
  return danger.certain
    ? msg('Your own stack would lose a bid of {amount}.', { amount })
    : msg('Your own stack could lose a bid of {amount}.', { amount });
}

/** What a bid asks and what it wins, where the number alone would mislead. Anyone could work it out. */
export function stakesOf(range: BidRange, amount: number): Words {
  const needed = neededFor(range, amount);
  const values = { amount, needed };
  if (amount >= (range.winsFrom ?? Number.POSITIVE_INFINITY)) {
    return msg('Bid {amount}: {needed, plural, one {# Rose wins} other {# Roses win}} you the game.', values);
  }
  return needed === amount
    ? ''
    : msg('Bid {amount}: you need {needed, plural, one {# Rose} other {# Roses}}.', values);
}

interface BiddingProps {
  range: BidRange;
  answer(move: Move): void;
  /** The other ways out of this screen. */
  children: ComponentChildren;
}

function Bidding({ range, answer, children }: BiddingProps): JSX.Element {
  const { you } = usePhone();
  const { lowest, highest, die } = range;
  const note = !useCauses(true).areTold && range.note;
  const [amount, setAmount] = useChoice('amount', lowest === highest ? lowest : null);
  const rolled = die && Math.max(lowest, Math.min(highest, die));
  return (
    <>
      {note && <p class="note">{note}</p>}
      {rolled ? (
        <p class="die">
          {rolled === lowest
            ? t('Your bid will be {amount}', { amount: lowest })
            : t('Your bid will be {lowest} to {highest}', { lowest, highest: rolled })}
        </p>
      ) : (
        <Numbers range={range} chosen={amount} onChoose={setAmount} />
      )}
      <div class="commit" aria-live="polite">
        {/* Plain text in spaces that are always kept, so that nothing moves or flashes for a neighbour to see. */}
        {(range.needed || range.winsFrom !== undefined) && (
          <p class="note stakes">{say(stakesOf(range, rolled || (amount ?? lowest)))}</p>
        )}
        {you.coach && <p class="note warning">{say(warningFor(range, rolled || amount))}</p>}
        <Actions>
          {children}
          <Confirm
            move={rolled ? { type: 'roll' } : amount !== null && { type: 'bid', amount }}
            answer={answer}
          >
            {rolled ? t('Roll the die') : amount === null ? t('Choose a bid') : t('Bid {amount}', { amount })}
          </Confirm>
        </Actions>
      </div>
    </>
  );
}

/** `why` says why playing is not the alternative. */
export function Open({ why, ...bidding }: BiddingProps & { why: string | false }): JSX.Element {
  const { table } = useHolding();
  return (
    <Turn
      controls="bids"
      title={t('Open the bidding')}
      text={sentences([why, onTheTable(table)])}
      facts={<Rivals table={table} />}
    >
      <Bidding {...bidding} />
    </Turn>
  );
}

export function Raise({ decision: { raise, sealed }, answer }: DecisionProps<'bid'>): JSX.Element {
  const { cast } = usePhone();
  const { table } = useHolding();
  const { amount, seat } = table.bid ?? { amount: 0, seat: -1 };
  return (
    <Turn
      controls="bids"
      title={sealed ? t('Beat {amount} in secret?', { amount }) : t('Beat a bid of {amount}?', { amount })}
      text={sentences([t('{name} leads.', { name: seatName(cast, seat) }), onTheTable(table)])}
      facts={<Rivals table={table} />}
    >
      <Bidding range={raise} answer={answer}>
        <Control look="outline" onClick={() => answer({ type: 'pass' })}>
          {t('Pass')}
        </Control>
      </Bidding>
    </Turn>
  );
}
