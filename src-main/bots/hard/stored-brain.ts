/** A brain as bytes: a line of JSON with each layer's shape and scale, then all the weights as packed whole numbers. */
import { type Brain, layersOfBrain } from './brain';
import { type Layer, layersOf, type Network } from './network';
import { pack, unpack } from './packing';

interface Shape {
  width: number;
  count: number;
  scale: number;
}

const LARGEST = 2 ** 15 - 1;

const shapeOf = ({ width, weights }: Layer): Shape => ({
  width,
  count: weights.length,
  scale: weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1) / LARGEST,
});

export function storeBrain(brain: Brain): Buffer {
  const shapes = [brain.reader, brain.player].map((network) => layersOf(network).map(shapeOf));
  const numbers = layersOfBrain(brain).flatMap((layer) => {
    const { scale } = shapeOf(layer);
    return Array.from(layer.weights, (weight) => Math.round(weight / scale));
  });
  return Buffer.concat([Buffer.from(`${JSON.stringify(shapes)}\n`), pack(numbers)]);
}

export function loadBrain(stored: Buffer): Brain {
  const end = stored.indexOf('\n');
  const [reader, player]: [Shape[], Shape[]] = JSON.parse(stored.toString('utf8', 0, end));
  const numbers = unpack(stored.subarray(end + 1));
  let read = 0;
  function nextNetwork(shapes: readonly Shape[]): Network {
    const hidden = shapes.map(({ width, count, scale }) => ({
      width,
      weights: Float32Array.from({ length: count }, () => scale * (numbers[read++] as number)),
    }));
    return { hidden, last: hidden.pop() as Layer };
  }
  return { reader: nextNetwork(reader), player: nextNetwork(player) };
}
