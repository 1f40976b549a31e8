import { type Cue, type CueOf, move, posesOf, prop, spanOf } from './cue';

function fadeInPlace({ look, layer, keys }: CueOf<'prop'>): Cue[] {
  const pose = posesOf(keys)[keys.findIndex(({ still }) => still)];
  if (!pose) return [];
  const [from, until] = spanOf(keys);
  const fade = Math.min(0.08, (until - from) / 3);
  const alpha = pose.alpha;
  return [
    prop(look, layer, [
      { at: from, ...pose, alpha: 0 },
      { at: from + fade, alpha },
      { at: until - fade },
      { at: until, alpha: 0 },
    ]),
  ];
}

/** The same moment for reduced motion: nothing flies, spins or shakes, and what must be read fades in and out. */
export function calm(cues: readonly Cue[]): Cue[] {
  return cues.flatMap((cue) => {
    if (cue.kind === 'shake' || cue.kind === 'particles' || cue.kind === 'camera') return [];
    if (cue.kind === 'prop') return fadeInPlace(cue);
    if (cue.kind !== 'move') return [cue];
    const fades = cue.keys.map(({ at, alpha }) => ({ at, alpha }));
    return fades.some(({ alpha }) => alpha !== undefined) ? [move(cue.id, fades)] : [];
  });
}
