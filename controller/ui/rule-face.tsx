import type { JSX } from 'preact';
import { rulePicture } from '../../src-shared/art/pictures';
import type { RuleText } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';

/** A rule card's picture, name and one line. A house card has more words, in any language, so they get a row. */
export function RuleFace({ rule }: { rule: RuleText }): JSX.Element {
  return (
    <>
      <img src={rulePicture(rule.picture ?? rule.id)} alt="" loading="lazy" />
      <span class="rule-words">
        <strong dir="auto">{rule.name}</strong>{' '}
        {rule.house ? <small>{t('House card')}</small> : <span dir="auto">{rule.summary}</span>}
      </span>
      {rule.house && (
        <span class="rule-words house-words">
          {' '}
          <span dir="auto">{rule.summary}</span>
          {rule.effects?.map((effect) => (
            <b key={effect}>{` ${effect}`}</b>
          ))}
        </span>
      )}
    </>
  );
}
