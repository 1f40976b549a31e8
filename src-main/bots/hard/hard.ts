/** `hard`: a brain for each mode from `npm run train`, and Skrull's specialists from `npm run specialise`. */
import type { Mode, RuleId, Table } from '../../../src-shared/game';
import { BUILT_IN } from '../../game/deck';
import type { RuleSet } from '../../game/rule-set';
import { storedSpecialist } from '../../specialist-files';
import type { Temperament } from '../cast';
import type { Policy } from '../policy';
import { type Brain, brainPolicy, type Draw, drawAbove } from './brain';
import { loadSpecialist, SPECIALISTS_SEATS, specialityOf } from './specialists';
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

const loadedSpecialists: Partial<Record<string, Brain>> = {};

/** The specialist in what these rules do, or else Skrull's general brain. */
function brainUnder(rules: readonly RuleId[], ruleSet: RuleSet): Brain {
  const speciality = specialityOf(rules, ruleSet);
  if (loadedSpecialists[speciality]) return loadedSpecialists[speciality];
  const stored = storedSpecialist(speciality);
  if (!stored) return shippedBrain('skrull');
  loadedSpecialists[speciality] = loadSpecialist(stored, shippedBrain('skrull'));
  return loadedSpecialists[speciality];
}

/** Only a saving of time: a table keeps its list of rules until they change. */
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
  (view, history, chance, ruleSet = BUILT_IN) =>
    brainPolicy(brainFor(view.table, ruleSet), temperament, draw)(view, history, chance, ruleSet);
