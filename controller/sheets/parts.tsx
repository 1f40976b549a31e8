/** The rows that sheets are made of. */
import type { ComponentChildren, JSX } from 'preact';
import type { Command } from '../../src-shared/protocol';
import { usePhone } from '../phone';
import type { Sheet } from '../shell/sheet-stack';
import { Button, type ButtonProps, Icon } from '../ui/buttons';
import { EmblemMark, Name, tint } from '../ui/figure';

export function Labelled({ label, detail }: { label: ComponentChildren; detail?: string }): JSX.Element {
  return (
    <span class="labelled">
      {label} {detail && <small>{detail}</small>}
    </span>
  );
}

/** On a shared phone, the person that a sheet is about. */
export function Whose(): JSX.Element | null {
  const { you, me, sharing } = usePhone();
  return you.member && sharing.people.length > 1 ? (
    <p class="whose" style={me && tint(me.emblem)}>
      {me && <EmblemMark emblem={me.emblem} />}
      <Name name={you.member.name} />
    </p>
  ) : null;
}

interface LinkProps {
  to: Sheet;
  label: ComponentChildren;
  detail?: string;
  /** Goes before the label. */
  children?: ComponentChildren;
}

export function SheetLink({ to, label, detail, children }: LinkProps): JSX.Element {
  const { sheets } = usePhone();
  return (
    <Button look="tile" class="link" onClick={() => sheets.open(to)}>
      {children}
      <Labelled label={label} detail={detail} />
      <Icon icon="next" />
    </Button>
  );
}

export function Switch({
  label,
  detail,
  ...rest
}: ButtonProps & { label: string; detail?: string }): JSX.Element {
  return (
    <Button look="tile" class="switch" {...rest}>
      <Labelled label={label} detail={detail} />
    </Button>
  );
}

interface PartySwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  command(on: boolean): Command;
}

/** A switch whose state the host keeps. */
export function PartySwitch({ on, command, ...words }: PartySwitchProps): JSX.Element {
  const { send, online } = usePhone();
  return <Switch {...words} chosen={on} disabled={!online} onClick={() => send(command(!on))} />;
}

/** Sends a command, and closes every sheet if the host accepts it. */
export function SendAndClose({
  command,
  disabled,
  ...rest
}: ButtonProps & { command: Command }): JSX.Element {
  const { send, online, sheets } = usePhone();
  return (
    <Button
      disabled={!online || disabled}
      onClick={async () => (await send(command)) && sheets.closeAll()}
      {...rest}
    />
  );
}
