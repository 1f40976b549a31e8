/** The rule cards that changed a decision's controls, each told once on its screen. */
import type { JSX } from 'preact';
import type { Cause } from '../../src-shared/decision';
import type { PublicEvent } from '../../src-shared/events';
import { t } from '../../src-shared/language/page';
import { ruleOf } from '../../src-shared/wording/cast';
import { isBigTable } from '../crowding';
import { usePhone } from '../phone';
import { useHolding } from './holding';

function useCauses(): { causes: Cause[]; names: string[]; areTold: boolean } {
  const { frame, cast } = usePhone();
  const { table } = useHolding();
  const causes = frame?.prompt?.decision.because ?? [];
  return {
    causes,
    names: causes.map(({ rule }) => ruleOf(cast, rule).name),
    // Too many are only named. The Rules button has them in full.
    areTold: causes.length <= (isBigTable(table) ? 1 : 2),
  };
}

/** Blanks a note or a reason that comes from a card which `Causes` tells in full. */
export function useUnlessTold(): (words?: string) => string {
  const { names, areTold } = useCauses();
  return (words = '') => (areTold && names.some((name) => words.includes(name)) ? '' : words);
}

/** Leaves out a card that the `news` on the same screen tells. */
export function Causes({ news }: { news: readonly PublicEvent[] }): JSX.Element | null {
  const { causes, names, areTold } = useCauses();
  const lines = areTold
    ? causes
        .filter(({ rule }) => !news.some((event) => event.type === 'rule' && event.rule === rule))
        .map(({ text }) => text)
    : [t('Changed by {rules}.', { rules: names })];
  if (lines.length === 0) return null;
  return (
    <div class="causes">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
