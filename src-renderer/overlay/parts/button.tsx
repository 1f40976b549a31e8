import type { ComponentChildren, JSX } from 'preact';
import type { IconName } from '../../../src-shared/menu/icons';
import { Icon } from './icon';

interface ButtonProps {
  /** Absent in a form's submit button. */
  onPress?: () => unknown;
  children?: ComponentChildren;
  /** Classes that give it another look. */
  look?: string;
  icon?: IconName;
  /** For a button that shows no words, or too few. */
  label?: string;
  /** The key that does the same. */
  hotkey?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Dimmed and inert, but never `disabled`, which would drop the keyboard's place. */
  off?: boolean;
  /** Lit when its sheet opens. */
  first?: boolean;
  onFocus?: () => void;
}

const KEY_NAMES: Partial<Record<string, string>> = {
  Esc: 'escape',
  Space: ' ',
  '←': 'arrowleft',
  '→': 'arrowright',
};

/** From what is printed on a key to the name that `keyOf` gives it. */
export const keyShownAs = (hotkey: string): string => KEY_NAMES[hotkey] ?? hotkey.toLowerCase();

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, children, look = 'pill', icon, label, hotkey, pressed, off, first, onFocus } = props;
  return (
    <button
      type={onPress ? 'button' : 'submit'}
      class={look}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={off || undefined}
      data-hotkey={hotkey && keyShownAs(hotkey)}
      data-first={first || undefined}
      onClick={() => off || onPress?.()}
      onFocus={onFocus}
    >
      {hotkey && <Key name={hotkey} />}
      {icon && <Icon name={icon} />}
      {typeof children === 'string' ? <span>{children}</span> : children}
    </button>
  );
}

/** The fonts have no arrows, and the space bar has no name that every language knows. */
const KEY_ICONS: Partial<Record<string, IconName>> = { '←': 'left', '→': 'right', Space: 'space' };

/** The stylesheet writes its letters, which keeps them out of the button's text. */
function Key({ name }: { name: string }): JSX.Element {
  const icon = KEY_ICONS[name];
  return (
    <span class="key" aria-hidden="true" data-key={icon ? undefined : name}>
      {icon && <Icon name={icon} />}
    </span>
  );
}
