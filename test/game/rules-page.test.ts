import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inStep, RULES_PAGE } from '../../scripts/rules-page';
import { RULE_TEXTS } from '../../src-main/game/deck';
import { MODES } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { optionChapters, RULEBOOK } from '../../src-shared/rulebook';

const page = readFileSync(RULES_PAGE, 'utf8');

test('the rules page is in step with the game’s words: if not, `npm run rules` writes it', () => {
  expect(page).toBe(inStep(page));
  expect(inStep(page.replace('A pass is final.', 'A pass is not final.'))).toBe(page);
});

test('it gives every card’s ruling and the phone’s whole rulebook, word for word', () => {
  const rows = page.match(/^\|[^|]+\| `[a-z-]+` \|.*\|/gm);
  expect(rows.toSorted()).toEqual(
    RULE_TEXTS.map(({ name, id, ruling }) => `| ${name} | \`${id}\` | ${ruling} |`).sort(),
  );
  for (const { text } of MODES.flatMap((mode) => RULEBOOK[mode])) expect(page).toContain(english(text));
});

test('the rulebook tells only of options that are on, and that the mode has', () => {
  const titles = (options) => optionChapters(options).map(({ title }) => english(title));
  expect(titles({ mode: 'skrull', mostRules: 0 })).toEqual([]);
  expect(titles({ mode: 'classic', ruleChoice: true, mostRules: 4, suddenDeath: 3 })).toEqual([
    'Sudden death',
  ]);
});
