import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Button, IconButton } from '../ui/buttons';
import { EmblemMark, Name, tint } from '../ui/figure';

export function Header(): JSX.Element {
  const { me, you, frame, sheets } = usePhone();
  const inPlay = frame?.table.rules.length;
  return (
    <header class="bar" style={me && tint(me.emblem)}>
      {me && <EmblemMark emblem={me.emblem} />}
      <Name name={you.member?.name ?? ''} />
      <Button look="quiet" onClick={() => sheets.open('rules')}>
        {inPlay ? t('Rules ({count})', { count: inPlay }) : t('Rules')}
      </Button>
      {frame && <IconButton icon="history" label={t('History')} onClick={() => sheets.open('history')} />}
      <IconButton icon="menu" label={t('Menu')} onClick={() => sheets.open('menu')} />
    </header>
  );
}
