import type { ComponentChildren, JSX } from 'preact';
import type { RuleText, Table } from '../../src-shared/game';
import { say, t } from '../../src-shared/language/page';
import { lossesUntilRule } from '../../src-shared/rule-meter';
import { optionChapters, RULEBOOK } from '../../src-shared/rulebook';
import { ruleOf } from '../../src-shared/wording/cast';
import { modeName } from '../../src-shared/wording/words';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { RuleFace } from '../ui/rule-face';

interface RuleCardProps {
  rule: RuleText;
  faded?: boolean;
  children?: ComponentChildren;
}

export function RuleCard({ rule, faded, children }: RuleCardProps): JSX.Element {
  return (
    <div class={faded ? 'rule-card faded' : 'rule-card'}>
      <RuleFace rule={rule} />
      {!rule.house && <small dir="auto">{rule.ruling}</small>}
      {children}
    </div>
  );
}

function nextRule(table: Table): string | null {
  const count = lossesUntilRule(table);
  if (count === null) return null;
  return count > 0
    ? t('Another turns up after {count, plural, one {# more lost card} other {# more lost cards}}.', {
        count,
      })
    : t('Another turns up next round.');
}

export function Rules(): JSX.Element {
  const { party, frame, cast } = usePhone();
  const table = frame?.table;
  const { mode } = table ?? party.settings;
  const inPlay = table?.rules ?? (mode === 'skrull' ? party.settings.pinned : []);
  const note = table && nextRule(table);
  return (
    <SheetFrame title={t('Rules')}>
      {inPlay.length > 0 && <h2>{t('In play')}</h2>}
      {[...inPlay].reverse().map((id) => (
        <RuleCard key={id} rule={ruleOf(cast, id)} />
      ))}
      {note && <p class="note">{note}</p>}
      <h2>{t('How to play {mode}', { mode: modeName(mode) })}</h2>
      <dl class="chapters">
        {[...RULEBOOK[mode], ...optionChapters(table ?? party.settings)].map(({ title, text }) => (
          <div key={title.text}>
            <dt>{say(title)}</dt>
            <dd>{say(text)}</dd>
          </div>
        ))}
      </dl>
    </SheetFrame>
  );
}
