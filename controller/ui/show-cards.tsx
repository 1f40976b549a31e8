import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Send } from './buttons';

export function ShowCards(): JSX.Element | null {
  const { frame } = usePhone();
  return frame?.canShow ? <Send command={{ type: 'show-cards' }}>{t('Show my last stack')}</Send> : null;
}
