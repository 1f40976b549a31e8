/** Animation as plain data. Every time is a share, from 0 to 1, of however long the host allows. */
import type { SoundName } from '../../sound/sounds';
import type { Box } from '../layout/geometry';
import type { Look, LookOf } from '../look';
import type { Layer } from '../piece';

/** Phaser's names. */
export type Ease =
  'Linear' | 'Quad.easeIn' | 'Cubic.easeOut' | 'Sine.easeInOut' | 'Back.easeOut' | 'Bounce.easeOut';

export interface Pose {
  x: number;
  y: number;
  scale: number;
  /** The share of its width that shows: 0 is edge on. */
  turn: number;
  angle: number;
  alpha: number;
}

export const UNMOVED: Pose = { x: 0, y: 0, scale: 1, turn: 1, angle: 0, alpha: 1 };

/** A pose to have reached by a time. What it leaves out stays as it was. */
export interface Key extends Partial<Pose> {
  at: number;
  ease?: Ease;
  /** How high it hops on the way here. */
  hop?: number;
  /** This is the pose in which a prop is read, and all that reduced motion shows of it. */
  still?: true;
}

export type Cue =
  /** A picture that exists from its first key to its last. */
  | { kind: 'prop'; look: Look; layer: Layer; keys: Key[] }
  /** Moves a resting piece, relative to its place, from the first key to the last. */
  | { kind: 'move'; id: string; keys: Key[] }
  /** A sound is as long at every speed, so one that builds to `at` starts `leadMs` before it. */
  | { kind: 'sound'; at: number; name: SoundName; step?: number; leadMs?: number }
  | { kind: 'shake'; at: number; until: number; strength: number }
  /** Particles that `burst` from the middle of `box` to its edge, or `fall` through it. */
  | {
      kind: 'particles';
      at: number;
      until: number;
      way: 'burst' | 'fall';
      look: LookOf<'icon'>;
      count: number;
      box: Box;
    }
  /** Where the camera looks, and by `scale` how closely. */
  | { kind: 'camera'; keys: Key[] }
  /** The music stops until the reveal, and until `at` the challenger's hand hovers over the card. */
  | { kind: 'hush'; at: number }
  /** Until `at` the caption is `teaser`, and no rule glows. */
  | { kind: 'reveal'; at: number; teaser: string }
  /** Until `at` the stage shows the table as it was before the event. */
  | { kind: 'commit'; at: number };

export type CueOf<Kind extends Cue['kind']> = Extract<Cue, { kind: Kind }>;

export const prop = (look: Look, layer: Layer, keys: Key[]): Cue => ({ kind: 'prop', look, layer, keys });
export const move = (id: string, keys: Key[]): Cue => ({ kind: 'move', id, keys });
export const sound = (at: number, name: SoundName, step?: number): Cue => ({ kind: 'sound', at, name, step });
export const drumRollTo = (at: number): Cue => ({ kind: 'sound', at, name: 'lift', leadMs: 900 });
export const commit = (at: number): Cue => ({ kind: 'commit', at });
export const shake = (at: number, until: number, strength: number): Cue => ({
  kind: 'shake',
  at,
  until,
  strength,
});

export const hide = (id: string, from: number, until: number): Cue =>
  move(id, [{ at: from, alpha: 0 }, { at: until }]);

/** Each key's whole pose, with what it left out filled in. */
export function posesOf(keys: readonly Key[]): Pose[] {
  let pose = UNMOVED;
  return keys.map(({ x, y, scale, turn, angle, alpha }) => {
    pose = {
      x: x ?? pose.x,
      y: y ?? pose.y,
      scale: scale ?? pose.scale,
      turn: turn ?? pose.turn,
      angle: angle ?? pose.angle,
      alpha: alpha ?? pose.alpha,
    };
    return pose;
  });
}

export function spanOf(keys: readonly Key[]): [from: number, until: number] {
  return [keys[0]?.at ?? 0, keys[keys.length - 1]?.at ?? 0];
}

/** The same cues, with each time changed. */
export function retimed(cues: readonly Cue[], change: (time: number) => number): Cue[] {
  return cues.map((cue) => {
    if ('keys' in cue) return { ...cue, keys: cue.keys.map((key) => ({ ...key, at: change(key.at) })) };
    return 'until' in cue
      ? { ...cue, at: change(cue.at), until: change(cue.until) }
      : { ...cue, at: change(cue.at) };
  });
}

/** Cues that were timed from 0 to 1, as a part of a longer moment. */
export const during = (from: number, until: number, cues: readonly Cue[]): Cue[] =>
  retimed(cues, (time) => Math.min(until, from + time * (until - from)));
