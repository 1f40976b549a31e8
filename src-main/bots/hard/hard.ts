/** `hard`: a brain for each mode, trained by `npm run train`. */
import type { Mode } from '../../../src-shared/game';
import type { Temperament } from '../cast';
import type { Policy } from '../policy';
import { type Brain, brainPolicy, type Draw, drawAbove } from './brain';
import { loadBrain } from './stored-brain';
import classic from './weights/classic.json' with { type: 'json' };
import skrull from './weights/skrull.json' with { type: 'json' };

const STORED = { classic, skrull };
/** In Classic, the caution costs too many games against players who have no such habit. */
const WATCHES_HABITS: Record<Mode, boolean> = { classic: false, skrull: true };
const loaded: Partial<Record<Mode, Brain>> = {};

export function shippedBrain(mode: Mode): Brain {
  loaded[mode] ??= { ...loadBrain(STORED[mode]), watchesHabits: WATCHES_HABITS[mode] };
  return loaded[mode];
}

const drawLikely = drawAbove(0.05);

/** The network now and then passes up a sure win, which no table would forgive. */
const draw: Draw = (weighing, chance, view) => {
  const { options } = weighing;
  const mustBid = options.some(({ isSureWin }) => isSureWin);
  const chances = weighing.chances.map((each, at) =>
    mustBid && options[at]?.move.type === 'pass' ? 0 : each,
  );
  return drawLikely({ ...weighing, chances }, chance, view);
};

export const hardPolicy =
  (temperament: Temperament): Policy =>
  (view, history, chance, ruleSet) =>
    brainPolicy(shippedBrain(view.table.mode), temperament, draw)(view, history, chance, ruleSet);
