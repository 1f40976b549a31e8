/** The one random-play checker, for every mode and mix of cards. */
import { seededChance } from '../../src-main/game/chance';
import { ruleSetWith } from '../../src-main/game/deck';
import { lastState } from '../../src-main/game/state';
import { playOut } from '../support/playout';
import { checkBeat, checkEnd, checkMenu, checkSavedAndReordered } from './invariants';
import { checkNoLeak } from './other-world';
import { checkPromises } from './promises';

/** Plays one game and throws at its first fault. */
export function checkGame({ houseCards, ...setup }, seed) {
  try {
    const played = playOut(setup, seed, ruleSetWith(houseCards));
    const chance = seededChance(seed + 1);
    played.beats.forEach(checkBeat);
    checkEnd(lastState(played.beats));
    checkPromises(played.steps);
    // The slow checks take a sample of the steps, to keep the suite quick.
    const oneIn = (steps) => chance(steps, 'bot') === 0;
    const comparedForLeaks = played.steps.flatMap((step) => {
      if (oneIn(12)) checkMenu(step, chance);
      if (oneIn(12)) checkSavedAndReordered(step);
      return oneIn(3) ? checkNoLeak(step, chance) : [];
    });
    return { ...played, comparedForLeaks };
  } catch (cause) {
    throw new Error(`checkGame(${JSON.stringify({ ...setup, houseCards })}, ${seed}) fails`, { cause });
  }
}
