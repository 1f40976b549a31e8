/** The recap's moments, replayed on the table with every card face up. */
import { msg } from '../../../src-shared/language/message';
import { beatDuration } from '../../../src-shared/pace';
import type { Figure } from '../../../src-shared/party';
import { itemAt } from '../../../src-shared/table';
import { type Moment, momentsOf } from './moments';
import type { Reel, ReelStep } from './reel';
import { figureOf, type StoryGame } from './story-game';

const MOMENT_MS = 10_000;
/** To read the caption and take in the cards, before anything moves. */
const SETTLE_MS = 2500;
const LEAST_HOLD_MS = 600;

const playersAt = (game: StoryGame, beat: number): Figure[] =>
  itemAt(game.beats, beat).after.table.seats.map((_, seat) => figureOf(game.occupantAt(beat, seat)));

function stepsOf({ title, text, beats }: Moment, game: StoryGame): ReelStep[] {
  const stepAt = (beat: number): ReelStep => ({
    ...itemAt(game.beats, beat),
    players: playersAt(game, beat),
  });
  const steps = beats.flatMap((beat, index): ReelStep[] => {
    if (beats[index - 1] === beat - 1) return [stepAt(beat)];
    const scene =
      index === 0
        ? { caption: msg('{title}: {text}', { title, text }), holdMs: SETTLE_MS }
        : { holdMs: LEAST_HOLD_MS };
    return [{ ...stepAt(beat - 1), cut: true, ...scene }, stepAt(beat)];
  });
  const animation = (beat: number): number =>
    beatDuration(itemAt(game.beats, beat).event, itemAt(game.beats, beat - 1).after.table, 'normal');
  const spent = [...beats.map(animation), ...steps.map(({ holdMs = 0 }) => holdMs)].reduce((a, b) => a + b);
  const holdMs = Math.max(LEAST_HOLD_MS, MOMENT_MS - spent);
  return steps.with(-1, { ...itemAt(steps, steps.length - 1), holdMs });
}

export const highlightsReel = (game: StoryGame): Reel => ({
  kind: 'highlights',
  title: msg('Highlights'),
  players: playersAt(game, game.beats.length - 1),
  steps: momentsOf(game).flatMap((moment) => stepsOf(moment, game)),
});
