/** Turns a trained specialist into the bytes that `loadSpecialist` reads. */
import { temperamentOf } from '../../src-main/bots/cast';
import { type Brain, brainPolicy, type Draw, drawIndex, layersOfBrain } from '../../src-main/bots/hard/brain';
import type { Features } from '../../src-main/bots/hard/features';
import type { Pass } from '../../src-main/bots/hard/network';
import { pack } from '../../src-main/bots/hard/packing';
import { readingOf } from '../../src-main/bots/hard/reading';
import { FINENESS } from '../../src-main/bots/hard/specialists';
import type { Policy } from '../../src-main/bots/policy';
import { playGame } from '../../src-main/cli/simulate-games';
import { seededChance } from '../../src-main/game/chance';
import { BUILT_IN } from '../../src-main/game/deck';
import type { Setup } from '../../src-main/game/setup';
import { itemAt, placeOf } from '../../src-shared/table';
import { Rounder } from './rounding';

const SAMPLE_GAMES = 300;

/** By layer: what it is given while the brain plays itself. */
function inputsInPlay(brain: Brain, setup: Setup, games: number): Features[][] {
  const [reads, plays]: [Pass[], Pass[]] = [[], []];
  const draw: Draw = ({ pass, chances }, chance) => {
    plays.push(pass);
    return drawIndex(chances, chance);
  };
  const play = brainPolicy(brain, temperamentOf(''), draw);
  const watched: Policy = (view, history, chance) => {
    if (placeOf(view.table, view.seat).down > 0)
      reads.push(readingOf(brain, view.table, history, BUILT_IN).readOf(view.seat).pass);
    return play(view, history, chance);
  };
  const chance = seededChance(0);
  for (let game = 0; game < games; game++) playGame(setup, Array(setup.players).fill(watched), chance);
  return [reads, plays].flatMap((passes) =>
    itemAt(passes, 0).map((_, depth) => passes.map((pass) => itemAt(pass, depth))),
  );
}

export function storeSpecialist(
  specialist: Brain,
  general: Brain,
  setup: Setup,
  games = SAMPLE_GAMES,
): Buffer {
  const samples = inputsInPlay(specialist, setup, games);
  const steps = layersOfBrain(specialist).flatMap((layer, depth) => {
    const { width, weights } = layer;
    const [before, fineness] = [itemAt(layersOfBrain(general), depth).weights, itemAt(FINENESS, depth)];
    const changes = Array.from(weights, (weight, at) => (weight - (before[at] as number)) * fineness);
    // A last layer has a row for each unit, and the others a row for each input.
    const isLast = layer === specialist.reader.last || layer === specialist.player.last;
    const inputs = isLast ? width : weights.length / width;
    const rounder = new Rounder(inputs, itemAt(samples, depth));
    for (let unit = 0; unit < weights.length / inputs; unit++) {
      const places = Array.from({ length: inputs }, (_, input) =>
        isLast ? unit * width + input : input * width + unit,
      );
      const rounded = rounder.round(places.map((at) => itemAt(changes, at)));
      for (const [input, at] of places.entries()) changes[at] = itemAt(rounded, input);
    }
    return changes;
  });
  return pack(steps);
}
