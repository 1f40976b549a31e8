import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Button, IconButton } from '../ui/buttons';
import { Title } from '../ui/screen';
import { Timer } from './timer';
import { useKeptScroll } from './use-kept-scroll';

interface Props {
  title: string;
  /** For a sheet that loads or turns: stands for what it shows now, and is null until there is any. */
  contents?: object | null;
  children: ComponentChildren;
}

/** A sheet takes the whole page, which is hidden meanwhile, so focus cannot wander behind it. */
export function SheetFrame({ title, contents, children }: Props): JSX.Element {
  const { sheets, sharing } = usePhone();
  const body = useKeptScroll(contents === undefined ? sheets.opening : contents);
  return (
    <main class="sheet" onKeyDown={(event) => event.key === 'Escape' && sheets.back()}>
      <div class="bar">
        <IconButton icon="back" label={t('Back')} onClick={sheets.back} />
        <Title>{title}</Title>
        <IconButton icon="close" label={t('Close')} onClick={sheets.closeAll} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={body} class="sheet-body column" tabIndex={0}>
        {children}
      </div>
      {(sharing.shown.state.frame?.prompt || sharing.handOver) && (
        <>
          <Timer />
          <Button look="primary" onClick={sheets.closeAll}>
            {t('It’s your turn')}
          </Button>
        </>
      )}
    </main>
  );
}
