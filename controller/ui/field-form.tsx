import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './buttons';

/** Far past any name, and short enough for one message: the host says what is too long. */
const MOST_CHARACTERS = 400;

interface Props {
  label: string;
  initial?: string;
  submit: string;
  problem: string | null;
  busy?: boolean;
  input?: JSX.IntrinsicElements['input'];
  /** The problem was with a text that is now gone. */
  onEdit(): void;
  onSubmit(text: string): void;
  /** Goes between the field and the button. */
  children?: ComponentChildren;
}

/** One line to type, and a button. */
export function FieldForm(props: Props): JSX.Element {
  const { label, initial = '', submit, problem, busy, input, onEdit, onSubmit, children } = props;
  // Until something is typed, the field follows what is offered.
  const [typed, setText] = useState<string | null>(null);
  const text = typed ?? initial;
  return (
    <form
      class="column"
      onInput={onEdit}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text);
      }}
    >
      <label>
        {label}
        <input
          dir="auto"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          maxLength={MOST_CHARACTERS}
          aria-invalid={Boolean(problem)}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          {...input}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {children}
      <Button look="primary" type="submit" disabled={busy}>
        {submit}
      </Button>
    </form>
  );
}
