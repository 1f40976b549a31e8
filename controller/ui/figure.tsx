/** The parts that a person is shown with: colour, emblem and name. */
import type { JSX } from 'preact';
import { EMBLEM_PATHS } from '../../src-shared/art/emblems';
import { EMBLEM_COLOURS } from '../../src-shared/art/palette';
import type { Emblem } from '../../src-shared/party';

const LONG_NAME = 10;

export const tint = (emblem: Emblem): JSX.CSSProperties => ({ '--tint': EMBLEM_COLOURS[emblem] });

export function EmblemMark({ emblem }: { emblem: Emblem }): JSX.Element {
  return (
    <svg class="emblem" viewBox="-40 -40 80 80" aria-hidden="true">
      <path d={EMBLEM_PATHS[emblem]} fill={EMBLEM_COLOURS[emblem]} />
    </svg>
  );
}

/** Always whole: a long name shrinks, and then wraps. */
export function Name({ name }: { name: string }): JSX.Element {
  return (
    <bdi class={name.length > LONG_NAME ? 'name long' : 'name'} translate={false}>
      {name}
    </bdi>
  );
}

export function Points({ won, of, label }: { won: number; of: number; label: string }): JSX.Element {
  return (
    <span class="points" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < won ? 'won' : ''} />
      ))}
    </span>
  );
}
