import { readFileSync, writeFileSync } from 'node:fs';
import { inStep, RULES_PAGE } from './rules-page';

writeFileSync(RULES_PAGE, inStep(readFileSync(RULES_PAGE, 'utf8')));
