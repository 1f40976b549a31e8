import type { JSX } from 'preact';
import type { Range } from '../../src-shared/decision';
import { t } from '../../src-shared/language/page';
import { Icon } from '../ui/buttons';
import { Control } from './turn';
import { useChoice } from './use-choice';

const TILES = 12;
/** Two tiles turn the page. */
const PAGE = TILES - 2;

/** The numbers of a range, in pages that each fit one screen. */
export function pagesOf({ lowest, highest }: Range): number[][] {
  const numbers = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  if (numbers.length <= TILES) return [numbers];
  const pages = [];
  while (numbers.length > 0) pages.push(numbers.splice(0, PAGE));
  return pages;
}

interface Props {
  range: Range;
  chosen: number | null;
  onChoose(amount: number): void;
}

export function Numbers({ range, chosen, onChoose }: Props): JSX.Element {
  const [page, setPage] = useChoice('page', 0);
  const pages = pagesOf(range);
  const numbers = pages[page] ?? [];
  const paged = pages.length > 1;
  const tiles = paged ? TILES : numbers.length;
  const columns = tiles > 9 ? 4 : tiles === 4 ? 2 : Math.min(3, tiles);
  return (
    <div
      class={tiles > 9 ? 'numbers many' : 'numbers'}
      style={{ '--columns': columns, '--rows': Math.ceil(tiles / columns), '--tiles': tiles }}
    >
      {numbers.map((amount) => (
        <Control key={amount} chosen={amount === chosen} onClick={() => onChoose(amount)}>
          {amount}
        </Control>
      ))}
      {paged && (
        <>
          <Control
            class="lower"
            aria-label={t('Lower bids')}
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          >
            <Icon icon="back" />
          </Control>
          <Control
            class="higher"
            aria-label={t('Higher bids')}
            disabled={page === pages.length - 1}
            onClick={() => setPage(page + 1)}
          >
            <Icon icon="next" />
          </Control>
        </>
      )}
    </div>
  );
}
