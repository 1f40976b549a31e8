import { useEffect } from 'preact/hooks';
import { t } from '../../src-shared/language/page';
import { buzz } from '../buzz';

/** Lights the whole page for as long as the game waits for this phone. */
export function useLit(awaited: boolean): void {
  useEffect(() => {
    if (!awaited) return undefined;
    buzz();
    document.title = t('Your turn · Skrull');
    document.body.classList.add('lit');
    return () => {
      document.title = t('Skrull');
      document.body.classList.remove('lit');
    };
  }, [awaited]);
}
