/** The looks that one of the menu's controls can have on the phone. */
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { rulePicture } from '../../src-shared/art/pictures';
import { say } from '../../src-shared/language/page';
import { factsLine } from '../../src-shared/menu/facts-line';
import { ICONS, type IconName } from '../../src-shared/menu/icons';
import type { Action, Control } from '../../src-shared/menu/page';
import { usePhone } from '../phone';
import { Labelled } from '../sheets/parts';
import { Button, type ButtonProps, Icon } from '../ui/buttons';
import { EmblemMark, Name, tint } from '../ui/figure';

export const RunContext = createContext<(action: Action) => void>(() => {});

type Props = ButtonProps & { control: Control };

const opens = (action: Action): boolean => typeof action === 'object' && 'open' in action;

function Pressable({ control: { fullLabel, chosen, off, action }, ...rest }: Props): JSX.Element {
  const run = useContext(RunContext);
  const { online } = usePhone();
  return (
    <Button
      look="tile"
      aria-label={fullLabel && say(fullLabel)}
      chosen={chosen}
      disabled={off || !(online || opens(action))}
      onClick={() => run(action)}
      {...rest}
    />
  );
}

export function MenuIcon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function PlainButton({ control, look }: Props): JSX.Element {
  const { tone, label } = control;
  return (
    <Pressable
      control={control}
      look={look ?? (tone === 'main' ? 'primary' : 'outline')}
      class={tone === 'danger' && look !== 'danger' ? 'risky' : ''}
    >
      {say(label)}
    </Pressable>
  );
}

export function IconOnly({ control }: Props): JSX.Element {
  return (
    <Pressable control={{ ...control, fullLabel: control.label }} look="quiet">
      {control.icon && <MenuIcon name={control.icon} />}
    </Pressable>
  );
}

export function Tile({ control }: Props): JSX.Element {
  return (
    <Pressable control={control}>
      {control.icon && <MenuIcon name={control.icon} />}
      <span>{say(control.label)}</span>
    </Pressable>
  );
}

/** A name, a line about it, and perhaps a picture. */
export function Strip({ control, class: look = 'link' }: Props): JSX.Element {
  const { emblem, rule, label, detail, chosen, action } = control;
  return (
    <Pressable
      control={control}
      class={look}
      style={emblem && !chosen ? tint(emblem) : { '--tint': 'currentColor' }}
    >
      {emblem && <EmblemMark emblem={emblem} />}
      {rule && <img class="thumb" src={rulePicture(rule.picture ?? rule.id)} alt="" />}
      <Labelled
        label={typeof label === 'string' ? <Name name={label} /> : say(label)}
        detail={detail && factsLine(detail)}
      />
      {opens(action) && <Icon icon="next" />}
    </Pressable>
  );
}
