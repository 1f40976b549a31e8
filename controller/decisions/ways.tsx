/** What may be done with the chosen stack, when rule cards offer more than a plain flip. */
import type { JSX } from 'preact';
import type { StackOption } from '../../src-shared/decision';
import { t } from '../../src-shared/language/page';
import { Control } from './turn';

interface Props {
  /** The ways of the stack that has most. They are laid out unseen, so that choosing a stack moves nothing. */
  most: StackOption[];
  /** Undefined until a stack is chosen. */
  options: StackOption[] | undefined;
  way: number;
  onPick(way: number): void;
}

export function Ways({ most, options, way, onPick }: Props): JSX.Element {
  return (
    <div class={`ways ${most.length > 3 ? 'many' : ''} ${most.length > 6 ? 'packed' : ''}`}>
      <div class="spacer">
        {most.map(({ label }, index) => (
          <span key={index} class="button">
            {label}
          </span>
        ))}
      </div>
      {options ? (
        <div>
          {options.map(({ label }, index) => (
            <Control key={index} chosen={index === way} onClick={() => onPick(index)}>
              {label}
            </Control>
          ))}
        </div>
      ) : (
        <p class="note">{t('Then choose what to do with it.')}</p>
      )}
    </div>
  );
}
