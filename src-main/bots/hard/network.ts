/** A small neural network of rectified units. It skips zeros, and works out only the outputs asked for. */
import { Features } from './features';

/** `width` weights for each row. */
export interface Layer {
  width: number;
  weights: Float32Array;
}

export interface Network {
  /** A row for each input of the layer. Every layer's units are followed by one that is always 1. */
  hidden: Layer[];
  /** A row for each output. */
  last: Layer;
}

export const layersOf = ({ hidden, last }: Network): Layer[] => [...hidden, last];

const copyLayer = ({ width, weights }: Layer): Layer => ({ width, weights: weights.slice() });

export const copyOf = ({ hidden, last }: Network): Network => ({
  hidden: hidden.map(copyLayer),
  last: copyLayer(last),
});

/** The inputs, then the active units of each hidden layer. */
export type Pass = Features[];

const MOST_UNITS = 256;
const sums = new Float64Array(MOST_UNITS);

function activate({ width, weights }: Layer, { indices, values }: Features): Features {
  sums.fill(0, 0, width);
  // Four rows at a time run about twice as fast as one. Past the end, a row counts for nothing.
  for (let at = 0; at < indices.length; at += 4) {
    const left = indices.length - at;
    const a = (indices[at] as number) * width;
    const b = left > 1 ? (indices[at + 1] as number) * width : 0;
    const c = left > 2 ? (indices[at + 2] as number) * width : 0;
    const d = left > 3 ? (indices[at + 3] as number) * width : 0;
    const w = values[at] as number;
    const x = left > 1 ? (values[at + 1] as number) : 0;
    const y = left > 2 ? (values[at + 2] as number) : 0;
    const z = left > 3 ? (values[at + 3] as number) : 0;
    for (let unit = 0; unit < width; unit++) {
      (sums[unit] as number) +=
        w * (weights[a + unit] as number) +
        x * (weights[b + unit] as number) +
        (y * (weights[c + unit] as number) + z * (weights[d + unit] as number));
    }
  }
  const active = new Features();
  for (let unit = 0; unit < width; unit++)
    if ((sums[unit] as number) > 0) active.put(unit, sums[unit] as number);
  active.put(width, 1);
  return active;
}

export function run({ hidden }: Network, inputs: Features): Pass {
  const pass = [inputs];
  for (const layer of hidden) pass.push(activate(layer, pass[pass.length - 1] as Features));
  return pass;
}

export function outputAt({ last }: Network, pass: Pass, index: number): number {
  const { indices, values } = pass[pass.length - 1] as Features;
  const { weights } = last;
  const row = index * last.width;
  let sum = 0;
  for (let at = 0; at < indices.length; at++)
    sum += (values[at] as number) * (weights[row + (indices[at] as number)] as number);
  return sum;
}

/** One of several things that a network weighs up. Its score adds up the outputs that its traits name. */
export interface Candidate {
  traits: Features;
  /** Its weight with a network that has learnt nothing. */
  prior: number;
}

const outputs = new Float64Array(MOST_UNITS);

/** A probability for each candidate. `lean` adds to a candidate's score. */
export function chancesOf<Item extends Candidate>(
  network: Network,
  pass: Pass,
  candidates: readonly Item[],
  lean?: (candidate: Item) => number,
): number[] {
  outputs.fill(Number.NaN, 0, network.last.weights.length / network.last.width);
  const chances: number[] = [];
  let total = 0;
  for (const candidate of candidates) {
    const { indices, values } = candidate.traits;
    let score = lean ? lean(candidate) : 0;
    for (let at = 0; at < indices.length; at++) {
      const index = indices[at] as number;
      if (Number.isNaN(outputs[index])) outputs[index] = outputAt(network, pass, index);
      score += (values[at] as number) * (outputs[index] as number);
    }
    const weight = candidate.prior * Math.exp(score);
    chances.push(weight);
    total += weight;
  }
  for (let at = 0; at < chances.length; at++) (chances[at] as number) /= total;
  return chances;
}
