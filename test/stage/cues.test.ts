import { describe, expect, it } from 'vitest';
import { calm } from '../../src-renderer/stage/cues/calm';
import { posesOf } from '../../src-renderer/stage/cues/cue';
import { cuesFor } from '../../src-renderer/stage/cues/cues';
import { settingOf } from '../../src-renderer/stage/cues/setting';
import { CARDS } from '../../src-shared/game';
import { durationOf, isRoutine } from '../../src-shared/pace';
import { findBeat, findFlip, oneOfEachMoment } from './games';
import { FULL_HD, modelAt } from './states';

const settingFor = ({ before, beat }) => settingOf(modelAt(before), modelAt(beat), FULL_HD);
const cuesOf = (step) => cuesFor(step.beat.event, settingFor(step));
const timesOf = (cue) => cue.keys?.map(({ at }) => at) ?? (cue.until ? [cue.at, cue.until] : [cue.at]);
const STEPS = oneOfEachMoment();

describe.each(STEPS)('%s', (_, step) => {
  const { type } = step.beat.event;
  const cues = cuesOf(step);

  it('is seen and heard, in order, within its time', () => {
    expect(cues.some(({ kind }) => kind === 'sound')).toBe(true);
    expect(cues.some(({ kind }) => kind === 'prop' || kind === 'move')).toBe(true);
    for (const times of cues.map(timesOf)) {
      expect([0, ...times, 1]).toEqual([0, ...times, 1].sort((one, other) => one - other));
    }
  });

  it('moves only pieces that are on stage, to real places', () => {
    const { before, after } = settingFor(step);
    const ids = [...before, ...after].map(({ id }) => id);
    for (const cue of cues) {
      if (cue.kind === 'move') expect(ids).toContain(cue.id);
      if (cue.keys) expect(posesOf(cue.keys).flatMap(Object.values).every(Number.isFinite)).toBe(true);
    }
  });

  it('can be staged by a screen that missed the frame before', () => {
    expect(cuesOf({ before: step.beat, beat: step.beat }).length).toBeGreaterThan(0);
  });

  it('only fades with reduced motion, and keeps its sounds and timing', () => {
    const calmed = calm(cues);
    for (const { keys } of calmed.filter((cue) => cue.keys)) {
      const places = posesOf(keys).map((pose) => JSON.stringify({ ...pose, alpha: 0 }));
      expect(new Set(places).size).toBe(1);
    }
    const timing = cues.filter(({ kind }) => ['sound', 'reveal', 'commit', 'hush'].includes(kind));
    expect(calmed.filter((cue) => !cue.keys)).toEqual(timing);
  });

  it('keeps every word and rule card with reduced motion', () => {
    const readable = (some) => some.map(({ look }) => look?.text ?? look?.name).filter(Boolean);
    expect(readable(calm(cues))).toEqual(readable(cues));
  });

  if (isRoutine(type)) {
    it('is routine: under half a second, with the new table shown at once', () => {
      expect(durationOf(type, 'relaxed')).toBeLessThan(500);
      expect(cues.filter(({ kind }) => kind === 'commit')).toEqual([]);
    });
  }
});

describe.each(['own', 'plain', 'point', 'knockout', 'game'])('a flip with the stakes "%s"', (stakes) => {
  const { before, beat } = findFlip(stakes, { players: 4 }, ({ card }) => card === 'rose');
  const isDeciding = beat.event.atStake !== undefined;
  const outcomes = CARDS.flatMap((card) => ['rose', 'skull', 'nothing'].map((counts) => ({ card, counts })));
  const cuesIf = (outcome) => {
    const { table } = beat.after;
    const flips = table.challenge.flips.with(-1, { ...table.challenge.flips.at(-1), ...outcome });
    const found = flips.filter(({ counts }) => counts === 'rose').length;
    const after = { table: { ...table, challenge: { ...table.challenge, flips, found } } };
    return cuesOf({ before, beat: { event: { ...beat.event, ...outcome }, after } });
  };
  const timeOf = (kind, outcome) => cuesIf(outcome).find((cue) => cue.kind === kind).at;
  const TURN = timeOf('reveal', outcomes[0]);
  const startOf = (cue) => timesOf(cue)[0] - (cue.leadMs ? 0.01 : 0);

  it('is the same for every card until it turns', () => {
    const suspense = (outcome) =>
      cuesIf(outcome).filter((cue) => startOf(cue) < TURN || cue.kind === 'reveal');
    expect(suspense(outcomes[0]).length).toBeGreaterThan(4);
    for (const outcome of outcomes) expect(suspense(outcome)).toEqual(suspense(outcomes[0]));
  });

  it('turns, and changes the table, at the same moments for every card', () => {
    for (const outcome of outcomes) {
      const cues = cuesIf(outcome);
      const face = cues.find(({ look }) => look?.side === outcome.card && look.w > 150);
      expect(face.keys[0].at).toBeGreaterThanOrEqual(TURN);
      expect(timeOf('reveal', outcome)).toBe(TURN);
      expect(timeOf('commit', outcome)).toBe(timeOf('commit', outcomes[0]));
      expect(timeOf('commit', outcome)).toBeGreaterThanOrEqual(0.95);
    }
  });

  it('sounds as what it counts for, and shakes the table only as a Skull', () => {
    for (const outcome of outcomes) {
      const cues = cuesIf(outcome);
      const names = cues.filter(({ kind }) => kind === 'sound').map(({ name }) => name);
      const lead = isDeciding
        ? ['heartbeat', 'heartbeat', 'heartbeat', 'lift']
        : [stakes === 'own' ? 'play' : 'lift'];
      expect(names).toEqual([...lead, outcome.counts === 'nothing' ? 'dud' : outcome.counts]);
      expect(cues.some(({ kind }) => kind === 'shake')).toBe(outcome.counts === 'skull');
    }
  });

  it('has a hush and a camera move only if it decides something, and dims the room unless it is brisk', () => {
    const cues = cuesIf(outcomes[0]);
    const kinds = cues.map(({ kind }) => kind).filter((kind) => kind === 'hush' || kind === 'camera');
    expect(kinds).toEqual(isDeciding ? ['hush', 'camera'] : []);
    expect(cues.some(({ look }) => look?.kind === 'shade')).toBe(stakes !== 'own');
  });
});

it('a peek, and a card lost in secret, show no face', () => {
  const secretLoss = findBeat({ players: 3 }, ({ type }) => type === 'lost');
  for (const step of [new Map(STEPS).get('peeked'), secretLoss]) {
    expect(cuesOf(step).filter(({ look }) => CARDS.includes(look?.side))).toEqual([]);
  }
});
