import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { MOST_SLOTS } from '../../src-shared/party';
import { usePhone } from '../phone';
import { Button } from './buttons';

export function AddPlayer(): JSX.Element | null {
  const { sharing, sheets } = usePhone();
  let free = 0;
  while (sharing.people.some(({ slot }) => slot === free)) free++;
  if (free >= MOST_SLOTS) return null;

  function add(): void {
    sheets.closeAll();
    sharing.wish({ adding: free });
  }
  return <Button onClick={add}>{t('Add a player on this phone')}</Button>;
}
