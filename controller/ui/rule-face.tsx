import type { JSX } from 'preact';
import { rulePicture } from '../../src-shared/art/pictures';
import type { RuleText } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';

/** A rule card's picture, name and one line, and a house card's effects. Its typed words may be in any language. */
export function RuleFace({ rule }: { rule: RuleText }): JSX.Element {
  return (
    <>
      <img src={rulePicture(rule.picture ?? rule.id)} alt="" loading="lazy" />
      <span class="rule-words">
        <strong dir="auto">{rule.name}</strong> {rule.house && <small>{t('House card')}</small>}{' '}
        <span dir="auto">{rule.summary}</span>
        {rule.effects?.map((effect) => (
          <b key={effect}>{` ${effect}`}</b>
        ))}
      </span>
    </>
  );
}
