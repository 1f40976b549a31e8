/** What has happened in a game. Each deed keeps the name of whoever did it. */
import { isDeepStrictEqual } from 'node:util';
import type { PublicEvent } from '../../../src-shared/events';
import { headlinesAmong } from '../../../src-shared/headlines';
import type { Say } from '../../../src-shared/language/message';
import type { Frame } from '../../../src-shared/protocol';
import { itemAt } from '../../../src-shared/table';
import { sayEvent } from '../../game/say';
import { type Evening, findMember, memberOf } from '../model/evening';
import type { ActiveGame } from '../model/game';
import { allPlayersOf } from '../model/journal';
import { storyOf } from '../model/story-of';

function retelling(evening: Evening, game: ActiveGame, say: Say): (beat: number) => PublicEvent {
  const { occupantAt } = storyOf(game.journal, evening);
  return (beat) => {
    const event = sayEvent(itemAt(game.beats, beat).event, say);
    const former = evening.seats.flatMap(({ occupant }, seat) => {
      const then = occupantAt(beat, seat);
      return then.id === memberOf(evening, occupant).id ? [] : [[seat, then.name] as const];
    });
    return former.length > 0 ? { formerNames: Object.fromEntries(former), ...event } : event;
  };
}

export function eventsSince(
  evening: Evening,
  game: ActiveGame,
  from: number,
  count: number,
  say: Say,
): PublicEvent[] {
  const { players, journal } = game;
  const beats = game.beats.slice(from, count);
  // Most games keep their players to the end, which saves reading the whole game at each move.
  if (players === journal.players && players.every(({ id }, seat) => id === evening.seats[seat]?.occupant))
    return beats.map(({ event }) => sayEvent(event, say));
  const retell = retelling(evening, game, say);
  return beats.map((_, index) => retell(from + index));
}

/** What a screen would have gathered, had it been there all along. */
export function catchUp(
  evening: Evening,
  game: ActiveGame,
  count: number,
  say: Say,
): Pick<Frame, 'history' | 'headlines'> {
  const retell = retelling(evening, game, say);
  const shown = game.beats.slice(0, count).map(({ event: { type } }, beat) => ({ type, beat }));
  const start = shown.findLastIndex(({ type }) => type === 'round');
  return {
    history: shown.slice(Math.max(0, start)).map(({ beat }) => retell(beat)),
    headlines: headlinesAmong(shown).map(({ beat }) => retell(beat)),
  };
}

/** A seat has changed hands, or someone who played has a new name. */
export function needsRetelling({ journal }: ActiveGame, was: Evening, now: Evening): boolean {
  const castOf = (evening: Evening): (string | undefined)[] => [
    ...evening.seats.map(({ occupant }) => occupant),
    ...allPlayersOf(journal).map(({ id = null }) => findMember(evening, id)?.name),
  ];
  return was !== now && !isDeepStrictEqual(castOf(was), castOf(now));
}
