import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say, t } from '../../../src-shared/language/page';
import type { ItemOf } from '../../../src-shared/menu/page';
import { Empty } from '../parts/empty';
import { usePages } from '../parts/use-pages';
import { useTv } from '../tv';
import { IconPill, Strip } from './controls';

/** More rows than this in one column get a single line each. */
const ROOMY_ROWS = 6;

type Props = ItemOf<'list'> & { size: number; group: number };

export function List({ rows, empty, vacant = 0, size, group }: Props): JSX.Element {
  const { firstRows } = useTv().menu;
  const first = firstRows.get(group) ?? rows.findIndex((row) => row.first);
  const [shown, pager, start] = usePages(rows, size, Math.max(0, first));
  useLayoutEffect(() => void firstRows.set(group, start));

  // Moving a row in the page drops the focus of its buttons.
  const lit = document.activeElement;
  useLayoutEffect(() => {
    if (lit instanceof HTMLElement && lit.isConnected) lit.focus();
  });

  if (rows.length === 0 && empty) return <Empty>{say(empty)}</Empty>;
  return (
    <>
      <ol class={rows.length + vacant > ROOMY_ROWS ? 'list dense' : 'list'}>
        {shown.map((row, index) => (
          <li key={row.key ?? index} class="cluster">
            <Strip control={row} />
            {row.extras?.map((control) => (
              <IconPill key={control.icon} control={control} />
            ))}
          </li>
        ))}
        {Array.from({ length: vacant }, (_, index) => (
          <li key={`vacant-${index}`} class="open-seat quiet">
            {t('Open seat')}
          </li>
        ))}
      </ol>
      {pager}
    </>
  );
}
