/** Where everything is at one instant: the resting pieces, with the cues now playing laid over them. */
import Phaser from 'phaser';
import { type CueOf, type Key, type Pose, posesOf, spanOf, UNMOVED } from './cues/cue';
import type { Shot } from './director';
import type { Look } from './look';
import type { Layer, Piece } from './piece';

const { Linear } = Phaser.Math;
const { GetEaseFunction } = Phaser.Tweens.Builders;

/** How long the room takes to fall still, and to stir again. */
const STILLING_MS = 150;

export interface Posed {
  id: string;
  look: Look;
  layer: Layer;
  pose: Pose;
}

/** Null before the first key and from the last on. */
function poseAt(keys: readonly Key[], progress: number): Pose | null {
  const [first, last] = spanOf(keys);
  if (progress < first || progress >= last) return null;
  const index = keys.findIndex(({ at }) => at > progress);
  const poses = posesOf(keys.slice(0, index + 1));
  const [previous, key, from, to] = [keys[index - 1], keys[index], poses[index - 1], poses[index]];
  if (!previous || !key || !from || !to) return null;
  const elapsed = (progress - previous.at) / (key.at - previous.at);
  const share = GetEaseFunction(key.ease ?? 'Sine.easeInOut')(elapsed);
  return {
    x: Linear(from.x, to.x, share),
    y: Linear(from.y, to.y, share) - (key.hop ?? 0) * Math.sin(elapsed * Math.PI),
    scale: Linear(from.scale, to.scale, share),
    turn: Linear(from.turn, to.turn, share),
    angle: Linear(from.angle, to.angle, share),
    alpha: Phaser.Math.Clamp(Linear(from.alpha, to.alpha, share), 0, 1),
  };
}

const combined = (base: Pose, change: Pose): Pose => ({
  x: base.x + change.x,
  y: base.y + change.y,
  scale: base.scale * change.scale,
  turn: base.turn * change.turn,
  angle: base.angle + change.angle,
  alpha: base.alpha * change.alpha,
});

/** Leans a piece about a point this far below its middle. */
const leaning = (angle: number, pivot: number): Pose => ({
  ...UNMOVED,
  angle,
  x: pivot * Math.sin(Phaser.Math.DegToRad(angle)),
});

function idling({ idle, x, y, look }: Piece, seconds: number, liveliness: number): Pose {
  const wave = (rate: number, phase = x + y): number => liveliness * Math.sin(seconds * rate + phase);
  if (idle === 'sway') return leaning(3 * wave(1.3, -x / 190) + wave(2.1), -look.h / 2);
  if (idle === 'breathe') return { ...UNMOVED, alpha: 0.82 + 0.18 * wave(2.6, 0) };
  if (idle === 'hover') return { ...UNMOVED, x: 5 * Math.sin(seconds * 1.7), y: 7 * Math.sin(seconds * 3.1) };
  const flare = 0.07 * wave(9.3) + 0.05 * wave(5.9);
  return {
    ...leaning(4 * wave(3.1) + 2 * wave(7.7), look.h / 2),
    scale: 1 + flare,
    y: (-flare * look.h) / 2,
  };
}

/** The room holds its breath for an event or a hovering hand, which spares the busiest frames their slowest drawing. */
function livelinessOf({ pieces, playing }: Shot): number {
  if (pieces.some(({ look }) => look.kind === 'shade')) return 0;
  const held = playing.find(({ kind }) => kind === 'held');
  if (!held) return 1;
  return Math.max(0, 1 - (Math.min(held.progress, 1 - held.progress) * held.ms) / STILLING_MS);
}

/** `seconds` drives the candles and bunting; null holds them still. */
export function posedFor(shot: Shot, seconds: number | null): Posed[] {
  const { pieces, playing } = shot;
  const moves = new Map<string, Pose>();
  const props: Posed[] = [];
  for (const { cues, progress, serial } of playing) {
    for (const [index, cue] of cues.entries()) {
      if (cue.kind !== 'move' && cue.kind !== 'prop') continue;
      const pose = poseAt(cue.keys, progress);
      if (!pose) continue;
      if (cue.kind === 'move') moves.set(cue.id, combined(moves.get(cue.id) ?? UNMOVED, pose));
      else props.push({ id: `prop-${serial}-${index}`, look: cue.look, layer: cue.layer, pose });
    }
  }
  const liveliness = livelinessOf(shot);
  const resting = pieces.map((piece): Posed => {
    const { id, look, layer, x, y, angle = 0, alpha = 1 } = piece;
    const pose = combined({ ...UNMOVED, x, y, angle, alpha }, moves.get(id) ?? UNMOVED);
    return {
      id,
      look,
      layer,
      pose: piece.idle && seconds !== null ? combined(pose, idling(piece, seconds, liveliness)) : pose,
    };
  });
  return [...resting, ...props];
}

export interface Spray {
  id: string;
  cue: CueOf<'particles'>;
  ms: number;
  elapsed: number;
}

/** What the camera and the particles are to do just now. */
export interface Effects {
  /** Null for the whole stage. */
  camera: Pose | null;
  /** How far the picture may jolt, in stage units. */
  shake: number;
  sprays: Spray[];
}

export function effectsOf({ playing }: Shot): Effects {
  const effects: Effects = { camera: null, shake: 0, sprays: [] };
  for (const { cues, progress, ms, serial } of playing) {
    for (const [index, cue] of cues.entries()) {
      if (cue.kind === 'camera') effects.camera = poseAt(cue.keys, progress);
      if (!('until' in cue) || progress < cue.at || progress >= cue.until) continue;
      const [length, elapsed] = [(cue.until - cue.at) * ms, (progress - cue.at) * ms];
      if (cue.kind === 'shake') effects.shake = cue.strength;
      else effects.sprays.push({ id: `${serial}-${index}`, cue, ms: length, elapsed });
    }
  }
  return effects;
}
