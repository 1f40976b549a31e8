import { expect, test } from 'vitest';
import { BOT_CAST, temperamentOf } from '../../src-main/bots/cast';
import { thinkingMs } from '../../src-main/bots/thinking-time';
import { seededChance } from '../../src-main/game/chance';
import { MOST_PLAYERS } from '../../src-shared/game';
import { temperamentName } from '../../src-shared/wording/temperaments';

test('there are bots enough for a full table, each with a short name and a temperament of its own', () => {
  expect(new Set(BOT_CAST.map(({ name }) => name)).size).toBeGreaterThanOrEqual(MOST_PLAYERS);
  for (const { name } of BOT_CAST) expect(name).toMatch(/^\p{L}{1,10}$/u);
  const traits = BOT_CAST.map(({ temperament }) => JSON.stringify(temperamentOf(temperament)));
  expect(new Set(traits).size).toBe(BOT_CAST.length);
});

test('every temperament has a name that can be translated', () => {
  for (const { temperament } of BOT_CAST) expect(temperamentName(temperament)).toEqual({ text: temperament });
});

test.each(['play', 'bid', 'flip', 'discard', 'take', 'appoint'])(
  'thinking over a %s is short and varied, and needs nothing but chance',
  (kind) => {
    const chance = seededChance(1);
    const times = Array.from({ length: 300 }, () => thinkingMs(kind, chance));
    expect(Math.min(...times)).toBeGreaterThan(400);
    expect(Math.max(...times)).toBeLessThan(3000);
    expect(new Set(times).size).toBeGreaterThan(40);
  },
);
