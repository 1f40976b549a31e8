import {
  type Card,
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  type Mode,
  POINTS_TO_WIN,
  type RuleId,
  type RuleInterval,
  type Seat,
  type TableOptions,
} from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { cardsOf, countsOf, itemAt, sizeOf } from '../../src-shared/table';
import { modeName } from '../../src-shared/wording/words';
import type { Chance } from './chance';
import { BUILT_IN } from './deck';
import { Draft } from './draft';
import { MODE_RULES } from './modes';
import { beginRound } from './rounds';
import { drawRules, turnUp } from './rule-deck';
import type { RuleSet } from './rule-set';
import type { Beat, Result } from './state';

export interface Setup extends TableOptions {
  mode: Mode;
  players: number;
  /** Drawn by lot when absent. */
  starter?: Seat;
  /** In play from the start. */
  rules?: readonly RuleId[];
  deck?: readonly RuleId[];
  ruleEvery?: RuleInterval;
  /** True unless a script says otherwise. */
  drawsFirstRule?: boolean;
  /** For a script that starts in mid-game. The discard pile starts empty all the same. */
  hands?: readonly (readonly Card[])[];
  points?: readonly number[];
}

/** An impossible set-up is a script's mistake or a caller's, so its reason is only in English. */
export function startGame(setup: Setup, chance: Chance, ruleSet = BUILT_IN): Result<Beat[]> {
  const reason = setupRefusal(setup, ruleSet) ?? optionsRefusal(setup) ?? handsRefusal(setup);
  if (reason) return { ok: false, reason };

  const { mode, players, ruleChoice, mostRules, suddenDeath } = setup;
  const hands = setup.hands ?? Array.from({ length: players }, () => cardsOf(MODE_RULES[mode].hand));
  const seated = hands.flatMap((hand, seat) => (hand.length ? [seat] : []));
  const rules = [...new Set(setup.rules)];
  const draft = new Draft(
    {
      table: {
        mode,
        round: 1,
        phase: 'play',
        awaiting: [],
        starter: setup.starter ?? itemAt(seated, chance(seated.length, 'starter')),
        seats: hands.map((hand, seat) => ({
          owned: hand.length,
          down: 0,
          points: setup.points?.[seat] ?? 0,
          bid: 0,
          passed: false,
        })),
        bid: null,
        challenge: null,
        loss: null,
        winner: null,
        rules,
        deck: [...new Set(setup.deck)].filter((id) => !rules.includes(id)),
        meter: 0,
        ruleEvery: setup.ruleEvery ?? 2,
        discards: 0,
        ...(ruleChoice && { ruleChoice }),
        ...(mostRules ? { mostRules, pinned: rules } : {}),
        ...(suddenDeath ? { suddenDeath } : {}),
      },
      secrets: {
        seats: hands.map((hand) => ({ hand: countsOf(hand), stack: [] })),
        stacks: hands.map(() => []),
        discards: countsOf([]),
      },
    },
    chance,
    ruleSet,
  );
  draft.announce({ type: 'dealt' });
  if (setup.drawsFirstRule ?? true) for (const rule of drawRules(draft, 1, 1)) turnUp(draft, rule);
  beginRound(draft, 1);
  return { ok: true, value: draft.finish() };
}

function setupRefusal(
  { mode, players, starter = 0, rules = [], deck = [], points }: Setup,
  ruleSet: RuleSet,
): string | null {
  if (!Number.isInteger(players) || players < FEWEST_PLAYERS || players > MOST_PLAYERS) {
    return `A game seats ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players, not ${players}.`;
  }
  if (!Number.isInteger(starter) || starter < 0 || starter >= players)
    return `There is no seat ${starter} to start.`;
  const named = [...rules, ...deck];
  const unknown = named.find((id) => !ruleSet.card(id));
  if (unknown !== undefined) return `There is no rule card "${unknown}".`;
  if (named.length > 0 && !MODE_RULES[mode].hasRuleDeck)
    return `${english(modeName(mode))} has no rule cards.`;
  if (points && points.length !== players) return `Give points for each of the ${players} seats.`;
  if (points?.some((value) => !Number.isInteger(value) || value < 0 || value >= POINTS_TO_WIN)) {
    return 'A player starts with no point or with one.';
  }
  return null;
}

function optionsRefusal(setup: Setup): string | null {
  const isCount = (value = 0): boolean => Number.isInteger(value) && value >= 0;
  const wrong = (['mostRules', 'suddenDeath'] as const).find((option) => !isCount(setup[option]));
  return wrong ? `"${wrong}" must be a whole number, or 0 for off, not ${setup[wrong]}.` : null;
}

function handsRefusal({ mode, players, starter, hands }: Setup): string | null {
  if (!hands) return null;
  if (hands.length !== players) return `Give a hand for each of the ${players} seats.`;
  const dealt = sizeOf(MODE_RULES[mode].hand);
  if (hands.some((hand) => hand.length > dealt)) return `Nobody can own more than ${dealt} cards.`;
  if (hands.flat().some((card) => MODE_RULES[mode].hand[card] === 0))
    return `${english(modeName(mode))} has no Duds.`;
  if (hands.filter((hand) => hand.length > 0).length < 2) return 'At least two players must own cards.';
  return starter !== undefined && hands[starter]?.length === 0 ? 'The starter owns no cards.' : null;
}
