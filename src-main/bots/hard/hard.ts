/** `hard`: a brain for each mode, trained by `npm run train`. */
import type { Mode } from '../../../src-shared/game';
import type { Temperament } from '../cast';
import type { Policy } from '../policy';
import { type Brain, brainPolicy, drawAbove } from './brain';
import { loadBrain } from './stored-brain';
import classic from './weights/classic.json' with { type: 'json' };
import skrull from './weights/skrull.json' with { type: 'json' };

const STORED = { classic, skrull };
const loaded: Partial<Record<Mode, Brain>> = {};

export function shippedBrain(mode: Mode): Brain {
  loaded[mode] ??= loadBrain(STORED[mode]);
  return loaded[mode];
}

const draw = drawAbove(0.05);

export const hardPolicy =
  (temperament: Temperament): Policy =>
  (view, history, chance, ruleSet) =>
    brainPolicy(shippedBrain(view.table.mode), temperament, draw)(view, history, chance, ruleSet);
