import { describe, expect, test } from 'vitest';
import { lessonOf } from '../../../src-main/party/story/lesson';
import { SCRIPTS } from '../../../src-main/party/story/lesson-scripts';
import { MODES } from '../../../src-shared/game';
import { english } from '../../../src-shared/language/english';
import { durationOf } from '../../../src-shared/pace';

const msOf = (steps) =>
  steps.reduce(
    (sum, { event, cut, holdMs }) => sum + (cut ? 0 : durationOf(event.type, 'normal')) + holdMs,
    0,
  );

const stepsOf = (mode, options?) =>
  lessonOf(mode, options).steps.map((step) => ({ ...step, caption: step.caption && english(step.caption) }));

describe.each(MODES)('the %s lesson', (mode) => {
  const steps = stepsOf(mode);
  const stepSaying = (words) => steps.find(({ caption }) => caption?.includes(words));

  test('runs for a minute or a little more', () => {
    expect(msOf(steps)).toBeGreaterThan(50_000);
    expect(msOf(steps)).toBeLessThan(90_000);
  });

  test('says every line of its script, from the first step', () => {
    const { opening, lines } = SCRIPTS[mode];
    const written = [opening, ...lines.map((line) => line[2] ?? {})].flatMap(Object.values).map(english);
    expect(steps.flatMap(({ caption }) => caption ?? [])).toEqual(written);
    expect(steps[0].caption).toBe(written[0]);
  });

  test('leaves each short caption up long enough to read', () => {
    steps.forEach(({ caption }, index) => {
      if (!caption) return;
      const next = steps.findIndex((step, later) => later > index && step.caption);
      expect(caption.length).toBeLessThanOrEqual(110);
      expect(msOf(steps.slice(index, next < 0 ? undefined : next))).toBeGreaterThan(caption.length * 50);
    });
  });

  test('shows what its captions say', () => {
    expect(stepSaying('is bluffing').after.secrets.stacks[1]).toEqual(['skull']);
    expect(stepSaying('is bluffing').event).toMatchObject({ type: 'bid', seat: 1 });
    expect(stepSaying('Each Rose counts').event.counts).toBe('rose');
    expect(stepSaying('scores a point').event.points).toBe(1);
    expect(stepSaying('must be a Rose').event).toMatchObject({ stack: 1, card: 'skull' });
  });
});

test('only the Skrull lesson has a Dud and a rule card', () => {
  const shown = (mode) => stepsOf(mode).flatMap(({ event }) => [event.type, event.card]);
  expect(shown('skrull')).toEqual(expect.arrayContaining(['dud', 'rule']));
  expect(shown('classic').filter((thing) => thing === 'dud' || thing === 'rule')).toEqual([]);
});

test('the Skrull lesson teaches where Skrull differs from Classic', () => {
  const steps = stepsOf('skrull');
  const at = (words) => steps.findIndex(({ caption }) => caption?.includes(words));
  expect(steps[at('bid 2 or more')].event).toMatchObject({ type: 'bid', amount: 2, opening: true });
  expect(steps[at('turns up at the start')]).toMatchObject({
    event: { type: 'rule' },
    after: { table: { meter: 0 } },
  });
  expect(steps[at('fall short')].event.card).toBe('dud');
  const { event, after } = steps[at('A pass lasts only')];
  const passes = steps
    .slice(0, at('A pass lasts only'))
    .filter((step) => step.after.table.round === after.table.round);
  expect(passes.map((step) => step.event)).toContainEqual({ type: 'passed', seat: event.seat });
});

test('a lesson teaches the table options that are on, and no others', () => {
  const options = { ruleChoice: true, mostRules: 4, suddenDeath: 5 };
  const extras = (mode) =>
    stepsOf(mode, options)
      .flatMap(({ caption }) => caption ?? [])
      .filter((caption) => !stepsOf(mode).some((step) => step.caption === caption));
  expect(extras('skrull')).toEqual([
    'Three are offered. A player who is out chooses one, or else whoever just lost a card.',
    'Only the newest 4 rule cards stay in play.',
    'Sudden death: from round 5, any challenge that is won takes the game.',
  ]);
  expect(extras('classic')).toEqual([extras('skrull')[2]]);
  expect(stepsOf('skrull', options).find(({ event }) => event.type === 'offered').event).toMatchObject({
    seat: 2,
    rules: { length: 3 },
  });
});
