/** The rule cards that changed a decision's controls, each told once on its screen. */
import type { JSX } from 'preact';
import type { Cause } from '../../src-shared/decision';
import type { PublicEvent } from '../../src-shared/events';
import { turnsUp } from '../../src-shared/headlines';
import { t } from '../../src-shared/language/page';
import { ruleOf } from '../../src-shared/wording/cast';
import { isBigTable } from '../crowding';
import { usePhone } from '../phone';
import { useHolding } from './holding';

interface Telling {
  causes: Cause[];
  /** Each is told in full, so a note or a reason that comes from one would be a repeat. */
  areTold: boolean;
  isBlockTold: boolean;
}

export function useCauses(isBidding?: boolean): Telling {
  const { frame } = usePhone();
  const { table } = useHolding();
  const causes = frame?.prompt?.decision.because?.filter(({ playOnly }) => !(isBidding && playOnly)) ?? [];
  // Too many are only named. The Rules button has them in full.
  const areTold = causes.length <= (isBigTable(table) ? 1 : 2);
  return { causes, areTold, isBlockTold: areTold && causes.some(({ blocks }) => blocks) };
}

/** Leaves out a card that the `news` on the same screen tells. */
export function Causes({
  causes,
  areTold,
  news,
}: Telling & { news: readonly PublicEvent[] }): JSX.Element | null {
  const { cast } = usePhone();
  // A house card is a cause once for each of its effects.
  const rules = [...new Set(causes.map(({ rule }) => ruleOf(cast, rule).name))];
  const lines = areTold
    ? causes.filter(({ rule }) => !turnsUp(rule, news)).map(({ text }) => text)
    : [t('Changed by {rules}.', { rules })];
  if (lines.length === 0) return null;
  return (
    <div class="causes">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
