/** The looks that one of the menu's controls can have on the TV. */
import type { ComponentChildren, JSX } from 'preact';
import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { say } from '../../../src-shared/language/page';
import { factsLine } from '../../../src-shared/menu/facts-line';
import type { Control } from '../../../src-shared/menu/page';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { Phrase } from '../parts/phrase';
import { Back, Fan } from '../parts/pictures';
import { useTv } from '../tv';

interface PressableProps {
  control: Control;
  look: string;
  onFocus?(): void;
  children: ComponentChildren;
}

export function Pressable({ control, look, onFocus, children }: PressableProps): JSX.Element {
  const { run } = useTv();
  const { fullLabel, tone = '', chosen, off, first, action } = control;
  return (
    <Button
      look={`${look} ${tone}`}
      label={fullLabel && say(fullLabel)}
      pressed={chosen}
      off={off}
      first={first}
      onFocus={onFocus}
      onPress={() => run(action)}
    >
      {children}
    </Button>
  );
}

export function Pill({ control, onFocus }: Pick<PressableProps, 'control' | 'onFocus'>): JSX.Element {
  const { icon, emblem, label } = control;
  return (
    <Pressable control={control} look="pill" onFocus={onFocus}>
      {icon && <Icon name={icon} />}
      {emblem && <Back emblem={emblem} />}
      <Phrase words={label} />
    </Pressable>
  );
}

export function IconPill({ control }: { control: Control }): JSX.Element {
  return (
    <Pressable control={{ ...control, fullLabel: control.label }} look="pill round">
      {control.icon && <Icon name={control.icon} />}
    </Pressable>
  );
}

/** A name, a line about it, and perhaps a picture. */
export function Strip({ control, look = 'strip' }: { control: Control; look?: string }): JSX.Element {
  const { emblem, cards, label, detail, chosen } = control;
  const color = emblem && !chosen ? EMBLEM_COLOURS[emblem] : undefined;
  return (
    <Pressable control={control} look={`tile ${look}`}>
      {emblem && <Back emblem={emblem} />}
      {cards && <Fan cards={cards} />}
      <span class="lines">
        <Phrase class="name" style={{ color }} words={label} />{' '}
        {detail && <span class="plain detail">{factsLine(detail)}</span>}
      </span>
    </Pressable>
  );
}

const TINTS = Object.values(EMBLEM_COLOURS).slice(0, 6);

export function Tile({ control, index }: { control: Control; index: number }): JSX.Element {
  return (
    <Pressable control={control} look="tile">
      <span class="medallion" style={{ '--tint': TINTS[(index + Math.floor(index / 3)) % TINTS.length] }}>
        {control.icon && <Icon name={control.icon} />}
      </span>
      <span>{say(control.label)}</span>
    </Pressable>
  );
}
