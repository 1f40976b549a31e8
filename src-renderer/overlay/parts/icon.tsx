import type { JSX } from 'preact';
import { ICONS, type IconName } from '../../../src-shared/menu/icons';

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
