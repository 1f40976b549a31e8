import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_TEXTS } from '../../src-main/game/deck';

test('the rules page gives every card’s ruling, word for word as the screens do', () => {
  const rows = readFileSync('docs/rules.md', 'utf8').match(/^\|[^|]+\| `[a-z-]+` \|.*\|/gm);
  expect(rows).toEqual(RULE_TEXTS.map(({ name, id, ruling }) => `| ${name} | \`${id}\` | ${ruling} |`));
});
