import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export function Row({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot sit in a grid
    <div class="row" role="group" aria-labelledby={id}>
      <span id={id} class="row-label">
        {label}
      </span>
      <div class="wrapping">{children}</div>
    </div>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  secret?: boolean;
}

export function Field({ label, value, onInput, secret }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="row-label">{label}</span>
      <input
        type={secret ? 'password' : 'text'}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface FormProps {
  look: string;
  onSubmit(): unknown;
  children: ComponentChildren;
}

export function Form({ look, onSubmit, children }: FormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class={look} onSubmit={submit}>
      {children}
    </form>
  );
}
