/** `hard`: a brain for each mode from `npm run train`, and Skrull's specialists from `npm run specialise`. */
import type { Mode, RuleId, Table } from '../../../src-shared/game';
import { BUILT_IN } from '../../game/deck';
import type { RuleSet } from '../../game/rule-set';
import { storedGeneral, storedSpecialist } from '../../weight-files';
import type { Temperament } from '../cast';
import type { Policy } from '../policy';
import { type Brain, brainPolicy, type Draw, drawAbove } from './brain';
import { loadSpecialist, SPECIALISTS_SEATS, specialityOf } from './specialists';
import { loadBrain } from './stored-brain';

/** In Classic, the caution costs too many games against players who have no such habit. */
const WATCHES_HABITS: Record<Mode, boolean> = { classic: false, skrull: true };
const loaded: Partial<Record<Mode, Brain>> = {};

export function shippedBrain(mode: Mode): Brain {
  loaded[mode] ??= { ...loadBrain(storedGeneral(mode)), watchesHabits: WATCHES_HABITS[mode] };
  return loaded[mode];
}

function specialistOrGeneral(speciality: string): Brain {
  const [stored, general] = [storedSpecialist(speciality), shippedBrain('skrull')];
  return stored ? loadSpecialist(stored, general) : general;
}

const bySpeciality: Partial<Record<string, Brain>> = {};

function brainUnder(rules: readonly RuleId[], ruleSet: RuleSet): Brain {
  const speciality = specialityOf(rules, ruleSet);
  bySpeciality[speciality] ??= specialistOrGeneral(speciality);
  return bySpeciality[speciality];
}

/** Saves time in a simulation, where a table keeps one list of rules until they change. */
const BY_RULES = new WeakMap<readonly RuleId[], Brain>();

/** A specialist counts on its rules staying as they are, so it plays only when no card is left to come. */
export function brainFor({ mode, seats, rules, deck, offer }: Table, ruleSet: RuleSet): Brain {
  const mayChange = deck.length > 0 || offer !== undefined;
  if (mode === 'classic' || mayChange || seats.length > SPECIALISTS_SEATS) return shippedBrain(mode);
  const brain = BY_RULES.get(rules) ?? brainUnder(rules, ruleSet);
  BY_RULES.set(rules, brain);
  return brain;
}

const drawLikely = drawAbove(0.05);

/** The network now and then passes up a sure win, which no table would forgive. */
export const drawInEarnest: Draw = (weighing, chance, view) => {
  const { options } = weighing;
  const mustBid = options.some(({ isSureWin }) => isSureWin);
  const chances = weighing.chances.map((each, at) =>
    mustBid && options[at]?.move.type === 'pass' ? 0 : each,
  );
  return drawLikely({ ...weighing, chances }, chance, view);
};

export const hardPolicy =
  (temperament: Temperament): Policy =>
  (view, history, chance, ruleSet = BUILT_IN) =>
    brainPolicy(brainFor(view.table, ruleSet), temperament, drawInEarnest)(view, history, chance, ruleSet);
