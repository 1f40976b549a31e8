import type { JSX } from 'preact';
import { t } from '../../../src-shared/language/page';
import { Fan } from './pictures';

/** Stands where a list has nothing in it yet. */
export function Empty({ children }: { children: string }): JSX.Element {
  return (
    <div class="empty">
      <Fan cards={['dud']} />
      <p>{children}</p>
    </div>
  );
}

/** Stands where a list has not arrived yet. */
export function Loading(): JSX.Element {
  return (
    <div class="empty delayed">
      <p>{t('Loading…')}</p>
    </div>
  );
}
