/** Networks as JSON: each layer's weights are 16-bit whole numbers, in base64, times one scale. */
import type { Brain } from './brain';
import type { Layer, Network } from './network';

interface StoredLayer {
  width: number;
  scale: number;
  weights: string;
}

export type StoredBrain = Record<'reader' | 'player', StoredLayer[]>;

const LARGEST = 2 ** 15 - 1;

function storeLayer({ width, weights }: Layer): StoredLayer {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1) / LARGEST;
  const bytes = Buffer.alloc(2 * weights.length);
  for (const [at, weight] of weights.entries()) bytes.writeInt16LE(Math.round(weight / scale), 2 * at);
  return { width, scale, weights: bytes.toString('base64') };
}

function loadLayer({ width, scale, weights }: StoredLayer): Layer {
  const bytes = Buffer.from(weights, 'base64');
  return {
    width,
    weights: Float32Array.from({ length: bytes.length / 2 }, (_, at) => scale * bytes.readInt16LE(2 * at)),
  };
}

const storeNetwork = ({ hidden, last }: Network): StoredLayer[] => [...hidden, last].map(storeLayer);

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
