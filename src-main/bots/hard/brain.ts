/** How `hard` decides, with any weights: the trainer and the yardstick play through this too. */
import type { DecisionOf } from '../../../src-shared/decision';
import type { Move, SeatView } from '../../../src-shared/game';
import type { Chance } from '../../game/chance';
import { BUILT_IN } from '../../game/deck';
import type { Temperament } from '../cast';
import { doChore, owedDecision } from '../chores';
import { chooseFlip } from '../flipping';
import { withClues } from '../piles';
import { fraction, type Policy } from '../policy';
import { chancesOf, copyOf, type Layer, layersOf, type Network, type Pass, run } from './network';
import { type Option, optionsOf } from './options';
import { Prospects } from './prospects';
import { type Reader, type Reading, readingOf } from './reading';
import { situationOf } from './situation';

export interface Brain extends Reader {
  /** From a position to a probability for each play and bid. */
  player: Network;
}

/** Its networks alone, free to be changed. */
export const copyOfBrain = ({ reader, player }: Brain): Brain => ({
  reader: copyOf(reader),
  player: copyOf(player),
});

/** The reader's, then the player's. */
export const layersOfBrain = ({ reader, player }: Brain): Layer[] => [reader, player].flatMap(layersOf);

export interface Weighing {
  pass: Pass;
  options: Option[];
  chances: number[];
}

/** Picks one of the options, by its index. */
export type Draw = (weighing: Weighing, chance: Chance, view: SeatView) => number;

/** A trait of 1 makes the moves that suit it about twice as likely, against the others. */
const TEMPERAMENT_PULL = 0.6;
/** Flips whose chances are this close are taken at random, so that nobody can count on being spared. */
const FLIP_BLUR = 0.05;

export function drawIndex(weights: readonly number[], chance: Chance): number {
  let left = fraction(chance) * weights.reduce((sum, weight) => sum + weight);
  for (let index = 0; index < weights.length; index++) {
    left -= weights[index] as number;
    if (left < 0) return index;
  }
  return weights.indexOf(Math.max(...weights));
}

/** Training keeps every option alive. In earnest, those far less likely than the best are dropped. */
export function drawAbove(share: number): Draw {
  return ({ chances }, chance) => {
    const least = share * Math.max(...chances);
    return drawIndex(
      chances.map((each) => (each < least ? 0 : each)),
      chance,
    );
  };
}

export function brainPolicy(brain: Brain, temperament: Temperament, draw: Draw): Policy {
  const lean = ({ suits }: Option): number => (suits ? TEMPERAMENT_PULL * temperament[suits] : 0);

  function playOrBid(
    view: SeatView,
    reading: Reading,
    decision: DecisionOf<'play' | 'bid', unknown>,
    chance: Chance,
  ): Move {
    const prospects = new Prospects(view, reading);
    const options = optionsOf(prospects, decision);
    if (options.length === 1) return (options[0] as Option).move;
    const pass = run(brain.player, situationOf(prospects, decision));
    const chances = chancesOf(brain.player, pass, options, lean);
    return (options[draw({ pass, options, chances }, chance, view)] as Option).move;
  }

  return (view, history, chance, ruleSet = BUILT_IN) => {
    const decision = owedDecision(view, ruleSet);
    const reading = (): Reading => readingOf(brain, view.table, history, ruleSet);
    if (decision.kind === 'play' || decision.kind === 'bid')
      return playOrBid(view, reading(), decision, chance);
    if (decision.kind !== 'flip') return doChore(view, decision, chance, ruleSet);
    return (
      onlyFlip(decision) ??
      chooseFlip(view, decision, withClues(view, reading().piles()), FLIP_BLUR, chance, ruleSet)
    );
  };
}

function onlyFlip({ stacks }: DecisionOf<'flip', unknown>): Move | undefined {
  const options = stacks.flatMap((stack) => stack.options);
  return options.length === 1 ? options[0]?.move : undefined;
}
