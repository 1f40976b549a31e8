import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../src-shared/language/page';
import { Button } from './button';

/** One page of items, the controls that turn it, and where it starts. */
type Paged<Item> = [Item[], JSX.Element | null, number];

/** A TV does not scroll: gives the page that has `row` on it. */
export function pageWith<Item>(
  items: readonly Item[],
  size: number,
  row: number,
  goToRow: (row: number) => void,
): Paged<Item> {
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(Math.floor(row / size), last);
  const start = page * size;
  const pager = (
    <div class="cluster pager">
      <Button icon="left" label={t('Previous page')} off={page === 0} onPress={() => goToRow(start - size)} />
      <span class="quiet">{t('{page, number} of {pages, number}', { page: page + 1, pages: last + 1 })}</span>
      <Button icon="right" label={t('Next page')} off={page === last} onPress={() => goToRow(start + size)} />
    </div>
  );
  return [items.slice(start, start + size), last > 0 ? pager : null, start];
}

export function usePages<Item>(items: readonly Item[], size: number, firstShown = 0): Paged<Item> {
  return pageWith(items, size, ...useState(firstShown));
}
