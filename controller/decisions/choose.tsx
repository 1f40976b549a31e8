/** The offer of rule cards: the chooser picks one, and everyone else cheers. */
import type { JSX } from 'preact';
import type { RuleId, RuleOffer } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import { isIn } from '../../src-shared/table';
import { ruleOf } from '../../src-shared/wording/cast';
import { usePhone } from '../phone';
import { Actions, Send } from '../ui/buttons';
import { RuleFace } from '../ui/rule-face';
import { useHolding } from './holding';
import { Confirm, Control, type DecisionProps, Turn } from './turn';
import { useChoice } from './use-choice';

function Offered({ id }: { id: RuleId }): JSX.Element {
  const { cast, frame } = usePhone();
  const count = frame?.cheers?.[id] ?? 0;
  return (
    <>
      <RuleFace rule={ruleOf(cast, id)} />
      <Cheers count={count} />
    </>
  );
}

function Cheers({ count }: { count: number }): JSX.Element {
  return (
    <b
      class={count ? 'cheers' : 'cheers none'}
      role="img"
      aria-label={t('{count, plural, one {# cheer} other {# cheers}}', { count })}
      data-count={count}
    />
  );
}

export function Choose({ decision: { rules, retires }, answer }: DecisionProps<'choose'>): JSX.Element {
  const { cast, seat } = usePhone();
  const { table } = useHolding();
  const [rule, setRule] = useChoice<RuleId | null>('rule', null);
  const isGhost = !isIn(table, seat ?? 0);
  return (
    <Turn
      title={t('Choose a new rule')}
      text={
        isGhost
          ? t('You are out, but your ghost returns to haunt the table.')
          : t('The others can cheer, but you decide.')
      }
      facts={
        retires && (
          <p class="causes">{t('{rule} will retire to make room.', { rule: ruleOf(cast, retires).name })}</p>
        )
      }
    >
      {rules.map((id) => (
        <Control key={id} class="offered" chosen={id === rule} onClick={() => setRule(id)}>
          <Offered id={id} />
        </Control>
      ))}
      <Actions>
        <Confirm move={rule !== null && { type: 'choose', rule }} answer={answer}>
          {rule === null ? t('Choose a card') : t('Take this rule')}
        </Confirm>
      </Actions>
    </Turn>
  );
}

export function Cheer({ offer }: { offer: RuleOffer }): JSX.Element {
  const { frame } = usePhone();
  return (
    <fieldset>
      <legend>{t('Cheer for a card')}</legend>
      <div class="column">
        {offer.rules.map((rule) => (
          <Send
            key={rule}
            look="tile"
            class="offered"
            chosen={rule === frame?.myCheer}
            command={{ type: 'cheer', rule }}
          >
            <Offered id={rule} />
          </Send>
        ))}
      </div>
    </fieldset>
  );
}
