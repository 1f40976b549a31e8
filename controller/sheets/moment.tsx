import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { drawMoment } from './moment-picture';

/** Plain http has no Web Share and no clipboard, but any browser can download a picture or save one that is held. */
export function Moment({ index }: { index: number }): JSX.Element {
  const moment = usePhone().party.recap?.moments[index];
  /** Null if it could not be drawn. */
  const [picture, setPicture] = useState<string | null>();

  useEffect(() => {
    if (moment) drawMoment(moment).then(setPicture, () => setPicture(null));
  }, [moment?.text]);

  return (
    <SheetFrame title={moment?.title ?? t('Scores')}>
      {picture ? (
        <>
          <img class="keepsake" src={picture} alt={moment?.text} />
          <a class="button primary" href={picture} download={`skrull-${Date.now()}.png`}>
            {t('Download the picture')}
          </a>
          <p class="note">{t('Or press and hold the picture, to save or share it.')}</p>
        </>
      ) : (
        <p class="note">{picture === null ? t('This browser could not draw the picture.') : t('Loading…')}</p>
      )}
    </SheetFrame>
  );
}
