import type { ComponentChildren, JSX } from 'preact';
import type { Command } from '../../src-shared/protocol';
import { usePhone } from '../phone';

export type ButtonProps = Omit<JSX.IntrinsicElements['button'], 'command'> & {
  look?: 'primary' | 'outline' | 'quiet' | 'tile' | 'danger' | 'bare';
  /** Makes it one of a set, or a toggle. */
  chosen?: boolean;
};

export function Button({ look = 'outline', chosen, class: extra = '', ...rest }: ButtonProps): JSX.Element {
  return <button type="button" class={`${look} ${extra}`} aria-pressed={chosen} {...rest} />;
}

/** Sends a command, and takes no tap while offline. */
export function Send({ command, disabled, ...rest }: ButtonProps & { command: Command }): JSX.Element {
  const { send, online } = usePhone();
  return <Button disabled={!online || disabled} onClick={() => send(command)} {...rest} />;
}

/** A row of buttons that commit. */
export function Actions({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="actions">{children}</div>;
}

const ICONS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  history: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  globe: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18',
};

export function Icon({ icon }: { icon: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class={`icon ${icon}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: ButtonProps & { icon: keyof typeof ICONS; label: string }): JSX.Element {
  return (
    <Button look="quiet" aria-label={label} {...rest}>
      <Icon icon={icon} />
    </Button>
  );
}
