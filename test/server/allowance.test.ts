import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAllowance } from '../../src-main/server/allowance';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an allowance refills at its rate, saves up no more than its burst, and charges nothing for a refusal', () => {
  const { spend } = createAllowance({ burst: 5, perSecond: 2 });
  const grantedAfter = (ms) => {
    vi.advanceTimersByTime(ms);
    return Array.from({ length: 20 }, spend).filter(Boolean).length;
  };
  expect([0, 250, 250, 1500, 60_000].map(grantedAfter)).toEqual([5, 0, 1, 3, 5]);
});
