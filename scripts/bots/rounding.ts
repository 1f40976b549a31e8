/**
 * Rounds a unit's weights so that its sum changes little: each weight takes up the errors made on the inputs
 * that tend to come with its own. Rounded one by one, they give a bot leanings that a rival can live off.
 */
import type { Features } from '../../src-main/bots/hard/features';
import { itemAt } from '../../src-shared/table';

/** Every input is taken to come alone this often too, so that a rare one is not trusted to cancel another. */
const CAUTION = 0.003;

export class Rounder {
  /** The inputs, the most used first. The rare ones come last, and have most errors to make up for. */
  private readonly order: number[];
  /** For each input in that order: the share that it takes of each earlier one's error. */
  private readonly shares: Float64Array[];

  /** `samples` are what a layer with this many `inputs` is given in play. */
  constructor(inputs: number, samples: readonly Features[]) {
    const products = meanProducts(inputs, samples);
    const useOf = (input: number): number => itemAt(products, input)[input] as number;
    const order = [...products.keys()].sort((a, b) => useOf(b) - useOf(a));
    this.order = order;
    this.shares = sharesFrom(
      order.map((row) => Float64Array.from(order, (column) => itemAt(products, row)[column] as number)),
    );
  }

  /** `weights` has one for each input. */
  round(weights: readonly number[]): number[] {
    const rounded = [...weights];
    const errors: number[] = [];
    for (const [turn, input] of this.order.entries()) {
      const shares = itemAt(this.shares, turn);
      const owed = errors.reduce((sum, error, earlier) => sum + error * (shares[earlier] as number), 0);
      rounded[input] = Math.round(itemAt(weights, input) - owed);
      errors.push(itemAt(rounded, input) - itemAt(weights, input));
    }
    return rounded;
  }
}

function meanProducts(inputs: number, samples: readonly Features[]): Float64Array[] {
  const products = Array.from({ length: inputs }, (_, row) => new Float64Array(inputs).with(row, CAUTION));
  for (const { indices, values } of samples) {
    indices.forEach((index, at) => {
      const [row, value] = [itemAt(products, index), itemAt(values, at) / samples.length];
      indices.forEach((other, otherAt) => {
        (row[other] as number) += value * (values[otherAt] as number);
      });
    });
  }
  return products;
}

/** Least squares, by elimination from the last input back. It uses up `products`. */
function sharesFrom(products: Float64Array[]): Float64Array[] {
  const shares: Float64Array[] = [];
  for (let turn = products.length - 1; turn >= 0; turn--) {
    const pivot = itemAt(products, turn);
    const taken = pivot.slice(0, turn).map((product) => product / (pivot[turn] as number));
    taken.forEach((share, earlier) => {
      const row = itemAt(products, earlier);
      for (let column = 0; column < turn; column++)
        (row[column] as number) -= share * (pivot[column] as number);
    });
    shares.unshift(taken);
  }
  return shares;
}
