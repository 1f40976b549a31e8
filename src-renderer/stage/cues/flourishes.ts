/** The strokes that moments are composed from. */
import { COLOURS } from '../../../src-shared/art/palette';
import { around, middleOf, type Point, type Size, shifted } from '../layout/geometry';
import { glowLook, type Icon, iconLook, type Look, wordsLook } from '../look';
import type { Layer } from '../piece';
import { type Cue, move, prop, shake, sound } from './cue';
import type { Setting } from './setting';

const SPARK_SIZE = 36;
const MOST_SPARKS = 18;
const REACH_A_SPARK = 18;

/** Clears the middle of the table, so that nothing shows through what is staged there. */
export function clearCentre({ before, after }: Setting, from: number, until: number): Cue[] {
  const ids = new Set(
    [...before, ...after].map(({ id }) => id).filter((id) => /^(centre|timer|offer)\//.test(id)),
  );
  return [...ids].map((id) =>
    move(id, [{ at: from }, { at: from + 0.08, alpha: 0 }, { at: until - 0.1 }, { at: until, alpha: 1 }]),
  );
}

export function dim(setting: Setting, alpha: number, from: number, until: number): Cue[] {
  const { size } = setting.layout;
  const shade = prop({ kind: 'shade', ...size }, 'shade', [
    { at: from, ...middleOf(size), alpha: 0 },
    { at: from + 0.1, alpha, still: true },
    { at: until - 0.1 },
    { at: until, alpha: 0 },
  ]);
  return [shade, ...clearCentre(setting, from, until)];
}

/** Pops in, stays, and fades. */
export function present(look: Look, at: Point, from: number, until: number, layer: Layer = 'spotlit'): Cue {
  const edge = Math.min(0.1, (until - from) / 3);
  return prop(look, layer, [
    { at: from, ...at, scale: 0.6, alpha: 0 },
    { at: from + edge, scale: 1, alpha: 1, ease: 'Back.easeOut', still: true },
    { at: until - edge * 0.7 },
    { at: until, alpha: 0 },
  ]);
}

/** Only fades, which costs far less than scaling when the picture is large. */
export function fade(look: Look, at: Point, from: number, until: number, layer: Layer = 'spotlit'): Cue {
  const edge = Math.min(0.07, (until - from) / 3);
  return prop(look, layer, [
    { at: from, ...at, alpha: 0 },
    { at: from + edge, alpha: 1, still: true },
    { at: until - edge },
    { at: until, alpha: 0 },
  ]);
}

export const halo = (colour: string, at: Point, from: number, until: number): Cue =>
  fade(glowLook(colour, 560), at, from, until);

export const titleLook = (text: string, size: number, colour: string = COLOURS.bone): Look =>
  wordsLook({ w: 1200, h: size * 1.3 }, text, { size, font: 'title', colour, outlined: true });

/** A strip of cut paper across the table, with a line on it and perhaps a smaller one above. */
export function announce(
  at: Point,
  line: string,
  over: string | null,
  colour: string,
  from: number,
  until: number,
): Cue[] {
  const cues = [fade({ kind: 'banner', colour, w: 1300, h: 268 }, at, from, until)];
  if (over) cues.push(fade(titleLook(over, 44, COLOURS.gold), shifted(at, 0, -56), from, until));
  return [...cues, present(titleLook(line, 84), shifted(at, 0, over ? 24 : -4), from, until)];
}

export function burst(
  icon: Icon,
  colours: string[],
  at: Point,
  reach: number,
  from: number,
  until: number,
): Cue[] {
  // Small bursts come several at once, and a few sparks fill one.
  const count = Math.ceil(Math.min(MOST_SPARKS, reach / REACH_A_SPARK) / colours.length);
  const box = around(at, 2 * reach);
  return colours.map((colour) => {
    const look = iconLook(icon, colour, SPARK_SIZE);
    return { kind: 'particles', way: 'burst', at: from, until, look, count, box };
  });
}

export function confetti(size: Size, colours: string[], from: number): Cue[] {
  const box = { x: 0, y: 0, ...size };
  return colours.map((colour, index) => {
    const look = iconLook(index % 3 ? 'paper' : 'petal', colour, SPARK_SIZE);
    return { kind: 'particles', way: 'fall', at: from, until: 1, look, count: 8, box };
  });
}

export function nudge(id: string, from: number, until: number): Cue {
  return move(id, [
    { at: from },
    { at: (from + until) / 2, scale: 1.08, ease: 'Cubic.easeOut' },
    { at: until, scale: 1 },
  ]);
}

export function rattle(id: string, from: number, until: number, reach: number): Cue {
  const swings = Array.from({ length: 7 }, (_, index) => ({
    at: from + ((until - from) * (index + 1)) / 8,
    x: (index % 2 ? -reach : reach) * (1 - index / 8),
  }));
  return move(id, [{ at: from }, ...swings, { at: until, x: 0 }]);
}

/** How long a card takes to turn edge on, and again to turn face on. */
export const TURN_TIME = 0.045;

/** Two beats of a heart, heard and felt. */
export const heartbeat = (at: number): Cue[] => [sound(at, 'heartbeat'), shake(at, at + 0.03, 5)];
