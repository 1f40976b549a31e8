import type { Decision } from '../../src-shared/decision';
import type { Chance } from '../game/chance';

const USUAL_MS: Record<Decision['kind'], number> = {
  play: 1100,
  bid: 1300,
  flip: 800,
  discard: 1400,
  take: 1100,
  appoint: 1100,
  // Long enough for the room to read three cards and cheer for one.
  choose: 5000,
};

/** How long a bot seems to think at normal speed. It is given nothing secret, so it can betray nothing. */
export function thinkingMs(kind: Decision['kind'], chance: Chance): number {
  const percent = 55 + chance(41, 'bot') + chance(41, 'bot');
  const hesitation = chance(8, 'bot') === 0 ? 60 : 0;
  return Math.round((USUAL_MS[kind] * (percent + hesitation)) / 100);
}
