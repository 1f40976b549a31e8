import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import type { Question } from '../shell/sheet-stack';
import { Actions, Button } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { SendAndClose, Whose } from './parts';

/** Whatever destroys something comes through here. */
export function Ask({ title, text, yes, command }: Question): JSX.Element {
  const { sheets } = usePhone();
  return (
    <SheetFrame title={title}>
      <Whose />
      <p class="question">
        <Disc card="skull" />
        {text}
      </p>
      <Actions>
        <Button onClick={sheets.back}>{t('Cancel')}</Button>
        <SendAndClose look="danger" command={command}>
          {yes}
        </SendAndClose>
      </Actions>
    </SheetFrame>
  );
}

export function AskFirst({ label, ...ask }: Question & { label: string }): JSX.Element {
  const { sheets } = usePhone();
  return (
    <Button class="risky" onClick={() => sheets.open({ ask })}>
      {label}
    </Button>
  );
}
