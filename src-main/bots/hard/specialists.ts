/**
 * The general brain plays every set of rules passably, and none well enough to stand up to study. A specialist
 * is that brain after more training under one rule, and is stored as the difference.
 */
import type { RuleId, Table } from '../../../src-shared/game';
import { itemAt } from '../../../src-shared/table';
import { seededChance } from '../../game/chance';
import type { RuleSet } from '../../game/rule-set';
import { startGame } from '../../game/setup';
import { lastState } from '../../game/state';
import { type Brain, copyOfBrain, layersOfBrain } from './brain';
import { unpack } from './packing';
import { rulesFor } from './rule-inputs';

/** They are trained at this many seats, and a bigger table is beyond what they have learnt. */
export const SPECIALISTS_SEATS = 4;

/** Differences are kept to one part in this many, layer by layer: as finely as fits thirty in 500 kB. */
export const FINENESS = [16, 40, 18, 40, 80];

/** What the rules do to a seat at the start, a seat that leads and a seat that trails. No card is named in it. */
export function specialityOf(rules: readonly RuleId[], ruleSet: RuleSet): string {
  const dealt = startGame({ mode: 'skrull', players: SPECIALISTS_SEATS, rules }, seededChance(0), ruleSet);
  if (!dealt.ok) throw new Error(`These rules cannot be dealt: ${dealt.reason}`);
  const { table } = lastState(dealt.value);
  const place = itemAt(table.seats, 0);
  const later: Table = {
    ...table,
    seats: table.seats.with(0, { ...place, points: 1 }).with(1, { ...place, owned: 2 }),
  };
  return [rulesFor(table, 0, ruleSet), rulesFor(later, 0, ruleSet), rulesFor(later, 1, ruleSet)]
    .map(({ rules: { indices, values } }) => indices.map((index, at) => `${index}=${values[at]}`).join())
    .join('/');
}

export function loadSpecialist(stored: Buffer, general: Brain): Brain {
  const steps = unpack(stored);
  const specialist = { ...general, ...copyOfBrain(general) };
  let read = 0;
  for (const [layer, { weights }] of layersOfBrain(specialist).entries()) {
    const fineness = itemAt(FINENESS, layer);
    weights.set(weights.map((weight) => weight + (steps[read++] as number) / fineness));
  }
  return specialist;
}
