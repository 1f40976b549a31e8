/** A network that is being trained: backpropagation, Adam, and a running average of the weights. */
import { Features } from '../../src-main/bots/hard/features';
import {
  type Candidate,
  copyOf,
  type Layer,
  layersOf,
  type Network,
  type Pass,
} from '../../src-main/bots/hard/network';
import { wobble } from '../../src-main/bots/policy';
import type { Chance } from '../../src-main/game/chance';
import { itemAt } from '../../src-shared/table';

/** Its outputs all start at zero. About `active` inputs are expected to be set at a time. */
export function newNetwork(
  inputs: number,
  active: number,
  widths: readonly number[],
  outputs: number,
  chance: Chance,
): Network {
  let [rows, fanIn] = [inputs, active];
  const hidden = widths.map((width) => {
    const spread = Math.sqrt(6 / fanIn);
    const weights = Float32Array.from({ length: rows * width }, () => spread * wobble(chance));
    [rows, fanIn] = [width + 1, width / 2];
    return { width, weights };
  });
  return { hidden, last: { width: rows, weights: new Float32Array(rows * outputs) } };
}

/** Moves the follower's weights a share of the way to the leader's. */
export function follow(follower: Network, leader: Network, share: number): void {
  layersOf(follower).forEach(({ weights }, depth) => {
    const ahead = itemAt(layersOf(leader), depth).weights;
    for (let at = 0; at < weights.length; at++)
      (weights[at] as number) += share * ((ahead[at] as number) - (weights[at] as number));
  });
}

const MOMENTUM = 0.9;
const SMOOTHING = 0.995;
const zeros = (network: Network): Float32Array[] =>
  layersOf(network).map(({ weights }) => new Float32Array(weights.length));

const scratch = [new Float64Array(256), new Float64Array(256)] as const;
const byOutput = new Float64Array(256);

export class Student {
  /** Self-play circles round its goal, and the average of its weights lies nearer than they do. */
  readonly average: Network;
  private readonly gradients: Float32Array[];
  private readonly means: Float32Array[];
  private readonly squares: Float32Array[];
  private steps = 0;

  constructor(readonly network: Network) {
    this.average = copyOf(network);
    this.gradients = zeros(network);
    this.means = zeros(network);
    this.squares = zeros(network);
  }

  /** `pulls` says how much each candidate's score should go up. */
  pullScores(
    pass: Pass,
    candidates: readonly Candidate[],
    pulls: readonly number[],
    others = new Features(),
  ): void {
    const outputs = this.network.last.weights.length / this.network.last.width;
    byOutput.fill(0, 0, outputs);
    for (let candidate = 0; candidate < candidates.length; candidate++) {
      const { indices, values } = (candidates[candidate] as Candidate).traits;
      for (let at = 0; at < indices.length; at++)
        (byOutput[indices[at] as number] as number) += (values[at] as number) * (pulls[candidate] as number);
    }
    for (let index = 0; index < outputs; index++)
      if (Math.abs(byOutput[index] as number) > 1e-7) others.put(index, byOutput[index] as number);
    this.pullOutputs(pass, others);
  }

  /** `pulls` says how much each output should go up. */
  pullOutputs(pass: Pass, pulls: Features): void {
    const { hidden, last } = this.network;
    let [above, below] = scratch;
    const top = itemAt(pass, hidden.length);
    const lastGradient = itemAt(this.gradients, hidden.length);
    above.fill(0, 0, top.indices.length);
    for (let output = 0; output < pulls.indices.length; output++) {
      const row = (pulls.indices[output] as number) * last.width;
      const pull = pulls.values[output] as number;
      for (let at = 0; at < top.indices.length; at++) {
        const weight = row + (top.indices[at] as number);
        (lastGradient[weight] as number) += pull * (top.values[at] as number);
        (above[at] as number) += pull * (last.weights[weight] as number);
      }
    }
    for (let depth = hidden.length - 1; depth >= 0; depth--) {
      const [layer, inputs, units] = [itemAt(hidden, depth), itemAt(pass, depth), itemAt(pass, depth + 1)];
      addGradient(itemAt(this.gradients, depth), layer.width, inputs, units.indices, above);
      if (depth > 0) passBack(layer, inputs, units.indices, above, below);
      [above, below] = [below, above];
    }
  }

  /** Moves the weights by the pulls since the last step, and the average `drift` of the way to them. */
  step(rate: number, drift: number): void {
    this.steps++;
    const share = drift / (1 - (1 - drift) ** this.steps);
    const size = (rate * Math.sqrt(1 - SMOOTHING ** this.steps)) / (1 - MOMENTUM ** this.steps);
    layersOf(this.network).forEach(({ weights }, depth) => {
      const [gradient, mean, square] = [
        itemAt(this.gradients, depth),
        itemAt(this.means, depth),
        itemAt(this.squares, depth),
      ];
      const average = itemAt(layersOf(this.average), depth).weights;
      for (let at = 0; at < weights.length; at++) {
        const pull = gradient[at] as number;
        // The tiny terms keep unused weights' sums away from subnormal numbers, which are very slow.
        const first = MOMENTUM * (mean[at] as number) + (1 - MOMENTUM) * pull + 1e-20;
        const second = SMOOTHING * (square[at] as number) + (1 - SMOOTHING) * pull * pull + 1e-20;
        const weight = (weights[at] as number) + (size * first) / (Math.sqrt(second) + 1e-3);
        mean[at] = first;
        square[at] = second;
        weights[at] = weight;
        (average[at] as number) += share * (weight - (average[at] as number));
      }
      gradient.fill(0);
    });
  }
}

/** The last of `units` is the constant one, which has no weights. */
function addGradient(
  gradient: Float32Array,
  width: number,
  { indices, values }: Features,
  units: readonly number[],
  pulls: Float64Array,
): void {
  const count = units.length - 1;
  for (let at = 0; at < indices.length; at += 2) {
    const hasPair = at + 1 < indices.length;
    const a = (indices[at] as number) * width;
    const b = hasPair ? (indices[at + 1] as number) * width : 0;
    const x = values[at] as number;
    const y = hasPair ? (values[at + 1] as number) : 0;
    for (let unit = 0; unit < count; unit++) {
      const column = units[unit] as number;
      const pull = pulls[unit] as number;
      (gradient[a + column] as number) += x * pull;
      (gradient[b + column] as number) += y * pull;
    }
  }
}

function passBack(
  { width, weights }: Layer,
  { indices }: Features,
  units: readonly number[],
  pulls: Float64Array,
  into: Float64Array,
): void {
  const count = units.length - 1;
  for (let at = 0; at < indices.length - 1; at++) {
    const row = (indices[at] as number) * width;
    let sum = 0;
    for (let unit = 0; unit < count; unit++)
      sum += (weights[row + (units[unit] as number)] as number) * (pulls[unit] as number);
    into[at] = sum;
  }
}
