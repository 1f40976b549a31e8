/** Networks as JSON: each layer's weights are 16-bit whole numbers, packed and in base64, times one scale. */
import type { Brain } from './brain';
import { type Layer, layersOf, type Network } from './network';
import { pack, unpack } from './packing';

interface StoredLayer {
  width: number;
  scale: number;
  weights: string;
}

export type StoredBrain = Record<'reader' | 'player', StoredLayer[]>;

const LARGEST = 2 ** 15 - 1;

function storeLayer({ width, weights }: Layer): StoredLayer {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1) / LARGEST;
  const packed = pack(Array.from(weights, (weight) => Math.round(weight / scale)));
  return { width, scale, weights: packed.toString('base64') };
}

const loadLayer = ({ width, scale, weights }: StoredLayer): Layer => ({
  width,
  weights: Float32Array.from(unpack(Buffer.from(weights, 'base64')), (number) => scale * number),
});

const storeNetwork = (network: Network): StoredLayer[] => layersOf(network).map(storeLayer);

function loadNetwork(stored: readonly StoredLayer[]): Network {
  const hidden = stored.map(loadLayer);
  return { hidden, last: hidden.pop() as Layer };
}

export const storeBrain = ({ reader, player }: Brain): StoredBrain => ({
  reader: storeNetwork(reader),
  player: storeNetwork(player),
});

export const loadBrain = ({ reader, player }: StoredBrain): Brain => ({
  reader: loadNetwork(reader),
  player: loadNetwork(player),
});
