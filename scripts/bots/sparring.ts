/**
 * The second stage of training. Self-play never meets a player who keeps one habit all game, such as laying
 * the Skull and passing. Sparrers are forever trained to find such habits, and the learner to leave them nothing.
 */
import type { Temperament } from '../../src-main/bots/cast';
import type { Brain } from '../../src-main/bots/hard/brain';
import type { Chance } from '../../src-main/game/chance';
import type { Mode } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { type Entrant, Learner, type Pace } from './learner';
import { copyOf, Student } from './student';
import { drawSetup, drawTable, NEUTRAL } from './tables';

/** Each starts as a copy of the learner with one of these habits, so that they search in different places. */
const HABITS: Temperament[] = [
  { malice: 3, nerve: -2, guile: 0 },
  { malice: -4, nerve: 2, guile: 0 },
];
/** The kinds before it are the strangers'. */
const FIRST_KIND = 6;
/** A learner that moved as fast as its sparrers would only chase them in circles. */
const PACE: Pace = { rate: 0.0003, judgeRate: 0.0015, pull: 0.007, drift: 0.0001, batch: 600 };
const SPARRERS_PACE: Pace = { rate: 0.0015, pull: 0.003, drift: 1, batch: 400 };
/** A sparrer starts afresh after this many games of the whole run, the two in turn. */
const LIFE = 80_000;
/** The judge knows nothing at first, and until then only it and the sparrers learn. */
const WARM_UP = 4000;
/** One game in this many is at a table of the first stage, so that nothing learnt there is lost. */
const PLAIN_EVERY = 7;
const SEATS = 4;

/** `play` plays the run's next game. */
export function sparring(
  mode: Mode,
  brain: Brain,
  chance: Chance,
): { learner: Learner; play(game: number): void } {
  const learner = new Learner(mode, brain, chance, true);
  const recruit = (habit: number): Entrant => ({
    temperament: itemAt(HABITS, habit),
    kind: FIRST_KIND + habit,
    sparrer: { player: new Student(copyOf(learner.average.player)), pace: SPARRERS_PACE },
  });
  const sparrers = HABITS.map((_, habit) => recruit(habit));

  function play(game: number): void {
    const pace = game < WARM_UP ? { ...PACE, rate: 0 } : PACE;
    const retiring = (game % LIFE) / (LIFE / HABITS.length);
    if (Number.isInteger(retiring)) sparrers[retiring] = recruit(retiring);
    if (game % PLAIN_EVERY === 0) {
      const { setup, entrants } = drawTable(mode, chance);
      learner.play(setup, entrants, pace);
      return;
    }
    const learners = Array<Entrant>(SEATS).fill({ temperament: NEUTRAL });
    const entrants = learners.with(chance(SEATS, 'bot'), itemAt(sparrers, game % sparrers.length));
    learner.play(drawSetup(mode, chance, SEATS), entrants, pace);
  }
  return { learner, play };
}
