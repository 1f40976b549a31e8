/** The frame that every decision shares. */
import type { ComponentChildren, JSX } from 'preact';
import type { Decision, DecisionOf } from '../../src-shared/decision';
import type { Move, Table } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import { ruleOf } from '../../src-shared/wording/cast';
import { crowdingOf, isBigTable } from '../crowding';
import { type Phone, usePhone } from '../phone';
import { Button, type ButtonProps } from '../ui/buttons';
import { Screen } from '../ui/screen';
import { useHolding } from './holding';
import { YourCards } from './your-cards';

/** Too many are only named. The Rules button has them in full. */
export const areCausesTold = ({ length }: readonly unknown[], table: Table): boolean =>
  length <= (isBigTable(table) ? 1 : 2);

export interface DecisionProps<Kind extends Decision['kind']> {
  decision: DecisionOf<Kind>;
  answer(move: Move): void;
}

/** The rule cards that changed this decision's controls. */
function Causes(): JSX.Element | null {
  const { frame, cast } = usePhone();
  const causes = frame?.prompt?.decision.because ?? [];
  const { table } = useHolding();
  if (causes.length === 0) return null;
  return (
    <div class="causes">
      {areCausesTold(causes, table) ? (
        causes.map(({ rule, text }) => <p key={rule}>{text}</p>)
      ) : (
        <p>{t('Changed by {rules}.', { rules: causes.map(({ rule }) => ruleOf(cast, rule).name) })}</p>
      )}
    </div>
  );
}

interface Props {
  title: string;
  text: string;
  /** The controls include the player's cards. */
  holdsCards?: boolean;
  /** Names controls that are few enough to stay in sight whatever is written above them. */
  controls?: 'bids' | 'stacks';
  /** What the decision needs to be made, under the title. */
  facts?: ComponentChildren;
  /** Said in place of the host's hint. */
  advice?: string | false;
  children: ComponentChildren;
}

export function Turn({ title, text, holdsCards, controls, facts, advice, children }: Props): JSX.Element {
  const phone = usePhone();
  const { frame, headlines } = phone;
  const { table } = useHolding();
  const hint = advice || frame?.prompt?.hint;
  const isWordy = hint || frame?.prompt?.decision.because || (holdsCards && headlines.length > 0);
  const crowding = `${crowdingOf(table)} ${hint ? 'hinted' : ''}`;
  const traits = `${isWordy ? 'wordy' : ''} ${controls ?? ''} ${canMove(phone) ? '' : 'frozen'}`;
  const lead = (
    <>
      <Causes />
      {hint && <p class="hint">{hint}</p>}
      {facts}
      {!holdsCards && <YourCards />}
    </>
  );
  return (
    <Screen
      class={`turn ${holdsCards ? 'holds-cards' : crowding} ${traits}`}
      title={title}
      text={text}
      lead={lead}
    >
      <section class="move" aria-label={t('Your move')}>
        {children}
      </section>
    </Screen>
  );
}

/** A move made now could reach the game. */
export const canMove = ({ online, party, me }: Phone): boolean => online && !party.paused && !me?.standIn;

export function Control({ disabled, ...rest }: ButtonProps): JSX.Element {
  const frozen = !canMove(usePhone());
  return <Button look="tile" disabled={disabled || frozen} {...rest} />;
}

interface ConfirmProps {
  /** Falsy until something is chosen. */
  move: Move | false | null | undefined;
  answer(move: Move): void;
  children: ComponentChildren;
}

export function Confirm({ move, answer, children }: ConfirmProps): JSX.Element {
  return (
    <Control look="primary" disabled={!move} onClick={() => move && answer(move)}>
      {children}
    </Control>
  );
}
