/** The frame that every decision shares. */
import type { ComponentChildren, JSX } from 'preact';
import type { Decision, DecisionOf } from '../../src-shared/decision';
import type { Move } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import { crowdingOf } from '../crowding';
import { type Phone, usePhone } from '../phone';
import { Button, type ButtonProps } from '../ui/buttons';
import { Headlines } from '../ui/headlines';
import { Screen } from '../ui/screen';
import { Causes, useCauses } from './causes';
import { useHolding } from './holding';
import { YourCards } from './your-cards';

export interface DecisionProps<Kind extends Decision['kind']> {
  decision: DecisionOf<Kind>;
  answer(move: Move): void;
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
  /** A round's first turn comes straight after the last round's end, which has to be caught up with. */
  isFirst?: boolean;
  children: ComponentChildren;
}

export function Turn({ title, text, holdsCards, controls, facts, isFirst, children }: Props): JSX.Element {
  const phone = usePhone();
  const { frame, headlines } = phone;
  const { table } = useHolding();
  const hint = (isFirst && frame?.coaching) || frame?.prompt?.hint;
  const telling = useCauses(controls === 'bids');
  const isWordy = hint || telling.causes.length > 0 || (holdsCards && headlines.length > 0);
  const crowding = `${crowdingOf(table)} ${hint ? 'hinted' : ''}`;
  const traits = `${isWordy ? 'wordy' : ''} ${controls ?? ''} ${canMove(phone) ? '' : 'frozen'}`;
  const lead = (
    <>
      <Causes {...telling} news={isFirst ? headlines : []} />
      {hint && <p class="hint">{hint}</p>}
      {isFirst && <Headlines />}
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
