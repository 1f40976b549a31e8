/** The tables that `hard` is trained at. */
import { BASELINES } from '../../src-main/bots/baselines';
import { BOT_CAST, temperamentOf } from '../../src-main/bots/cast';
import { casualPolicy, KNACKS } from '../../src-main/bots/casual';
import { anyOf, fraction } from '../../src-main/bots/policy';
import { defaultSetup } from '../../src-main/cli/simulate-games';
import type { Chance } from '../../src-main/game/chance';
import { RULE_CARDS } from '../../src-main/game/deck';
import type { Setup } from '../../src-main/game/setup';
import type { Mode } from '../../src-shared/game';
import type { Entrant } from './learner';

export const ORIGINAL_EIGHT = RULE_CARDS.filter(({ original }) => original).map(({ id }) => id);

/** Four seats most of all. Big tables are slow to play, and each teaches more. */
const SEATS = [...Array<number>(30).fill(4), 3, 3, 3, 5, 5, 6, 6, 6, 8, 10];

const NEUTRAL = temperamentOf('');
/** Players with habits, so that it learns to notice them. */
const STRANGERS: Entrant[] = [
  casualPolicy(KNACKS.normal, NEUTRAL),
  casualPolicy(KNACKS.easy, NEUTRAL),
  BASELINES.honest,
  BASELINES.trapper,
  BASELINES.random,
].map((policy, index) => ({ policy, kind: index + 1 }));

function drawSetup(mode: Mode, chance: Chance): Setup {
  const players = anyOf(SEATS, chance);
  const suddenDeath = fraction(chance) < (players > 4 ? 0.5 : 0.08) ? 2 + chance(5, 'bot') : 0;
  const setup = { ...defaultSetup(mode, players), suddenDeath };
  if (mode === 'classic') return setup;
  const kind = fraction(chance);
  if (kind < 0.25) return { ...setup, deck: ORIGINAL_EIGHT };
  if (kind < 0.82) return { ...setup, deck: [], rules: [anyOf(RULE_CARDS, chance).id] };
  return { ...setup, mostRules: anyOf([0, 4], chance) };
}

function drawEntrants(players: number, chance: Chance): Entrant[] {
  const kind = fraction(chance);
  const learner = (): Entrant => ({
    temperament: kind < 0.6 ? NEUTRAL : temperamentOf(anyOf(BOT_CAST, chance).temperament),
  });
  const entrants = Array.from({ length: players }, learner);
  if (kind < 0.92) return entrants;
  const [stranger, first] = [anyOf(STRANGERS, chance), chance(players, 'bot')];
  return entrants.map((each, seat) => (seat === first || chance(4, 'bot') === 0 ? each : stranger));
}

export function drawTable(mode: Mode, chance: Chance): { setup: Setup; entrants: Entrant[] } {
  const setup = drawSetup(mode, chance);
  return { setup, entrants: drawEntrants(setup.players, chance) };
}
