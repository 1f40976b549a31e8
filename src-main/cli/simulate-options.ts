/** The flags of `skrull simulate`, checked and turned into a game's set-up. */
import { type Mode, RULE_INTERVALS, type RuleId, type TableOptions } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { FORMATS } from '../../src-shared/party';
import { modeName } from '../../src-shared/wording/words';
import { RULE_CARDS, ruleCard } from '../game/deck';
import { MODE_RULES } from '../game/modes';
import type { Setup } from '../game/setup';
import { UserError } from '../user-error';
import { defaultSetup } from './simulate-games';

export interface SimulateOptions extends TableOptions {
  mode: Mode;
  bots: string;
  games: number;
  seed?: number;
  rules?: string;
  deck?: string;
  ruleEvery?: number;
  format?: string;
  cards?: boolean;
  pairs?: boolean;
  json?: boolean;
}

const RULE_FLAGS = ['rules', 'deck', 'cards', 'pairs'] as const;
const ALL = RULE_CARDS.map(({ id }) => id);
const DECKS = new Map([
  ['all', ALL],
  ['original', ALL.filter((id) => ruleCard(id)?.original)],
  ['none', []],
]);

export const namesIn = (list: string): string[] => list.split(',').map((name) => name.trim().toLowerCase());

export const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

function cardsIn(flag: string, list: string): RuleId[] {
  const ids = [...new Set(namesIn(list))];
  const unknown = ids.find((id) => !ruleCard(id));
  if (unknown === undefined) return ids;
  throw new UserError(`${flag}: there is no rule card "${unknown}". The cards are ${listed(ALL)}.`);
}

/** A flag for one option overrides the format's. */
function tableOptions({
  format = 'book',
  ruleChoice,
  mostRules,
  suddenDeath,
}: SimulateOptions): TableOptions {
  const settings = FORMATS.find(({ id }) => id === format.toLowerCase())?.settings;
  if (!settings)
    throw new UserError(
      `--format: there is no format "${format}". They are ${listed(FORMATS.map(({ id }) => id))}.`,
    );
  return {
    ruleChoice: ruleChoice ?? settings.ruleChoice,
    mostRules: mostRules ?? settings.mostRules,
    suddenDeath: suddenDeath ?? settings.suddenDeath,
  };
}

export function setupOf(options: SimulateOptions, players: number): Setup {
  const { mode, rules, deck, cards, pairs } = options;
  const ruleFlag = RULE_FLAGS.find((flag) => options[flag] !== undefined);
  if (ruleFlag && !MODE_RULES[mode].hasRuleDeck)
    throw new UserError(`--${ruleFlag}: ${english(modeName(mode))} has no rule cards.`);
  if (cards && pairs) throw new UserError('Give --cards or --pairs, not both.');
  if ((cards || pairs) && rules !== undefined)
    throw new UserError('--rules: with --cards or --pairs, name the cards to study in --deck.');
  const ruleEvery = RULE_INTERVALS.find((interval) => interval === (options.ruleEvery ?? 2));
  if (!ruleEvery) throw new UserError(`--rule-every: give 1, 2 or 4, not ${options.ruleEvery}.`);
  return {
    ...defaultSetup(mode, players, rules === undefined ? [] : cardsIn('--rules', rules)),
    ...(deck !== undefined && { deck: DECKS.get(deck.toLowerCase()) ?? cardsIn('--deck', deck) }),
    ...tableOptions(options),
    ruleEvery,
  };
}
