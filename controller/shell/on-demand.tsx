/** The parts of the page that are fetched only when wanted, to keep the way to the first move light. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadLaterWords } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Button } from '../ui/buttons';
import { SheetFrame } from './sheet-frame';
import type { Sheet } from './sheet-stack';

type Extras = typeof import('../sheets/extras');

let loaded: Extras | undefined;

/** Resolves to undefined if the fetch fails. */
export async function loadExtras(): Promise<Extras | undefined> {
  loaded ??= await Promise.all([import('../sheets/extras'), loadLaterWords()]).then(
    ([extras]) => extras,
    () => undefined,
  );
  return loaded;
}

interface Props {
  children(extras: Extras): JSX.Element | null;
  /** Dresses what is shown meanwhile. */
  around?(waiting: JSX.Element): JSX.Element;
}

export function OnDemand({ children, around = (waiting) => waiting }: Props): JSX.Element | null {
  const { online } = usePhone();
  const [outcome, setOutcome] = useState<'loaded' | 'failed'>();

  useEffect(() => {
    if (!loaded || !outcome) loadExtras().then((extras) => setOutcome(extras ? 'loaded' : 'failed'));
  }, [online]);

  if (loaded) return children(loaded);
  if (outcome !== 'failed') return around(<p class="note">Loading…</p>);
  // A browser may remember a failed import for the life of the page. A reload keeps the seat.
  return around(
    <div class="column">
      <p class="note" role="alert">
        This part did not load. Your seat is safe.
      </p>
      <Button disabled={!online} onClick={() => location.reload()}>
        Reload the page
      </Button>
    </div>,
  );
}

export function OpenSheet({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <OnDemand around={(waiting) => <SheetFrame title="One moment">{waiting}</SheetFrame>}>
      {({ SheetContent }) => <SheetContent sheet={sheet} />}
    </OnDemand>
  );
}
