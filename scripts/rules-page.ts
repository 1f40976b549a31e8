/** docs/rules.md repeats the game's own words between pairs of `<!-- name -->` and `<!-- end -->` lines. */
import { RULE_CARDS } from '../src-main/game/deck';
import type { RuleCard } from '../src-main/game/rule-card';
import { english } from '../src-shared/language/english';
import { FORMATS } from '../src-shared/party';
import { type Chapter, optionChapters, RULEBOOK } from '../src-shared/rulebook';

export const RULES_PAGE = 'docs/rules.md';

const chapters = (list: readonly Chapter[]): string =>
  list.map(({ title, text }) => `**${english(title)}.** ${english(text)}`).join('\n\n');

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const cards = (wanted: (card: RuleCard) => unknown): string =>
  table(
    ['Card', 'id', 'Ruling'],
    RULE_CARDS.filter(wanted).map(({ id, name, ruling }) => [english(name), `\`${id}\``, english(ruling)]),
  );

const namesOf = (wanted: (card: RuleCard) => unknown): string =>
  RULE_CARDS.filter(wanted)
    .map(({ name }) => english(name))
    .join(', ');

const SECTIONS: Record<string, string> = {
  skrull: chapters(RULEBOOK.skrull),
  classic: chapters(RULEBOOK.classic.filter((chapter) => !RULEBOOK.skrull.includes(chapter))),
  options: chapters(optionChapters({ mode: 'skrull', ruleChoice: true, mostRules: 4, suddenDeath: 5 })),
  formats: table(
    ['Format', 'ruleChoice', 'mostRules', 'suddenDeath'],
    FORMATS.map(({ name, settings }) => [
      english(name),
      settings.ruleChoice ? 'on' : 'off',
      `${settings.mostRules || 'off'}`,
      `${settings.suddenDeath || 'off'}`,
    ]),
  ),
  'original cards': cards(({ original }) => original),
  'added cards': cards(({ original, extra }) => !original && !extra),
  'extra cards': cards(({ extra }) => extra),
  'idle cards': table(
    ['Passed over', 'While this is in play'],
    [
      ...RULE_CARDS.flatMap(({ name, idleBeside }) =>
        idleBeside ? [[english(name), namesOf(({ id }) => idleBeside.includes(id))]] : [],
      ),
      [namesOf(({ idleInSuddenDeath }) => idleInSuddenDeath), 'sudden death'],
    ],
  ),
};

/** The page with every marked section written afresh. */
export function inStep(page: string): string {
  return Object.entries(SECTIONS).reduce((sofar, [name, text]) => {
    const section = new RegExp(`<!-- ${name} -->.*?<!-- end -->`, 's');
    if (!section.test(sofar)) throw new Error(`${RULES_PAGE} has no section marked <!-- ${name} -->.`);
    return sofar.replace(section, () => `<!-- ${name} -->\n${text}\n<!-- end -->`);
  }, page);
}
