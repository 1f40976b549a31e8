import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../src-shared/language/page';
import { Button } from './button';

/** A TV does not scroll: gives one page of `items`, the controls that turn it, and where it starts. */
export function usePages<Item>(
  items: readonly Item[],
  size: number,
  firstShown = 0,
): [Item[], JSX.Element | null, number] {
  const [wanted, turnTo] = useState(Math.floor(firstShown / size));
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(wanted, last);
  const pager = (
    <div class="cluster pager">
      <Button icon="left" label={t('Previous page')} off={page === 0} onPress={() => turnTo(page - 1)} />
      <span class="quiet">{t('{page, number} of {pages, number}', { page: page + 1, pages: last + 1 })}</span>
      <Button icon="right" label={t('Next page')} off={page === last} onPress={() => turnTo(page + 1)} />
    </div>
  );
  const start = page * size;
  return [items.slice(start, start + size), last > 0 ? pager : null, start];
}
