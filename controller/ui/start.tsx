import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePhone } from '../phone';
import { Actions, Button } from './buttons';

/** Stays tappable when the game cannot start: a tap draws the eye to the reason. */
export function Start({ label }: { label: string }): JSX.Element {
  const { party, online, send } = usePhone();
  const [nudges, setNudges] = useState(0);
  const { cannotStart } = party;
  return (
    <>
      {cannotStart && (
        <p key={nudges} class={nudges ? 'problem' : 'note'} role="alert">
          {cannotStart}
        </p>
      )}
      <Actions>
        <Button
          look={cannotStart ? 'outline' : 'primary'}
          disabled={!online}
          onClick={() => (cannotStart ? setNudges(nudges + 1) : send({ type: 'start' }))}
        >
          {label}
        </Button>
      </Actions>
    </>
  );
}
