/** The parts of the page that are fetched only when wanted, to keep the way to the first move light. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadLaterWords, t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Button } from '../ui/buttons';
import { SheetFrame } from './sheet-frame';
import { isHostSheet, type Sheet } from './sheet-stack';

interface Props<Part> {
  children(part: Part): JSX.Element | null;
  /** Dresses what is shown meanwhile. */
  around?(waiting: JSX.Element): JSX.Element;
}

/** A way to fetch a part early, which tells whether it came, and a component that waits for it. */
function onDemand<Part>(
  fetchPart: () => Promise<Part>,
): [() => Promise<boolean>, (props: Props<Part>) => JSX.Element | null] {
  let loaded: Part | undefined;

  async function load(): Promise<boolean> {
    loaded ??= await Promise.all([fetchPart(), loadLaterWords()]).then(
      ([part]) => part,
      () => undefined,
    );
    return loaded !== undefined;
  }

  function Show({ children, around = (waiting) => waiting }: Props<Part>): JSX.Element | null {
    const { online } = usePhone();
    const [arrived, setArrived] = useState<boolean>();

    useEffect(() => {
      load().then(setArrived);
    }, [online]);

    if (loaded) return children(loaded);
    if (arrived !== false) return around(<p class="note">{t('Loading…')}</p>);
    // A browser may remember a failed import for the life of the page. A reload keeps the seat.
    return around(
      <div class="column">
        <p class="note" role="alert">
          {t('This part did not load. Your seat is safe.')}
        </p>
        <Button disabled={!online} onClick={() => location.reload()}>
          {t('Reload the page')}
        </Button>
      </div>,
    );
  }

  return [load, Show];
}

const [loadExtras, Extras] = onDemand(() => import('../sheets/extras'));

export { loadExtras };
export const [loadLater, Later] = onDemand(() => import('../later'));
export const [, ForHost] = onDemand(() => import('../host'));

export function OpenSheet({ sheet }: { sheet: Sheet }): JSX.Element {
  const { online, presets, request } = usePhone();
  const lacksRulings = online && presets.length === 0;
  useEffect(() => {
    if (lacksRulings) void request({ type: 'list-rules' });
  }, [lacksRulings, request]);

  const around = (waiting: JSX.Element): JSX.Element => (
    <SheetFrame title={t('One moment')}>{waiting}</SheetFrame>
  );
  if (isHostSheet(sheet)) {
    return <ForHost around={around}>{({ HostPage }) => <HostPage place={sheet.host} />}</ForHost>;
  }
  return <Extras around={around}>{({ SheetContent }) => <SheetContent sheet={sheet} />}</Extras>;
}
