/** Who played a stored game. The club knows a person by the name that they ended it with. */
import { nameKey } from '../../src-shared/names';
import { itemAt } from '../../src-shared/table';
import { ruleSetWith } from '../game/deck';
import type { Beat } from '../game/state';
import { creditsOf, type Occupant, playersOf, type StoredGame } from '../party/model/journal';
import type { Occupant as KnownOccupant, StoryGame } from '../party/story/story-game';

/** Format 1 does not mark bots, and these are the only names that it gave them. */
const FORMAT_1_BOT = /^(Marrow|Vesper|Tibia|Thorn|Posy|Rattles|Mortimer|Juniper)( \d+)?$/;

const isBot = ({ id, bot, name }: Occupant): boolean => (id === undefined ? FORMAT_1_BOT.test(name) : !!bot);

/** With no ids to go by, a seat that passes from one person to another under one emblem was renamed. */
function isSame(earlier: Occupant, later: Occupant): boolean {
  if (earlier.id !== undefined) return earlier.id === later.id;
  return earlier.name === later.name || (earlier.emblem === later.emblem && !isBot(earlier) && !isBot(later));
}

/** Each occupant of each line-up, as they were last seen. */
function lastSeen(game: StoredGame): Map<Occupant, Occupant> {
  const lineUps = [
    game.players,
    ...game.moves.flatMap(({ players }) => (players ? [players] : [])),
  ].reverse();
  const everyone = lineUps.flat();
  const last = new Map<Occupant, Occupant>();
  lineUps.forEach((lineUp, index) => {
    lineUp.forEach((occupant, seat) => {
      const candidates = occupant.id === undefined ? [lineUps[index - 1]?.[seat]] : everyone;
      const later = candidates.find((other) => other && isSame(occupant, other));
      last.set(occupant, (later && last.get(later)) ?? occupant);
    });
  });
  return last;
}

/** The game as a story whose ids are the club's own, and the name of each person in it by that id. */
export function peopleIn(game: StoredGame, beats: Beat[]): { story: StoryGame; names: Map<string, string> } {
  const last = lastSeen(game);
  const credits = creditsOf(game);
  const names = new Map<string, string>();

  function identify(occupant: Occupant): KnownOccupant & { isPerson: boolean } {
    const seen = last.get(occupant) ?? occupant;
    const isPerson = !isBot(seen);
    const id = `${isPerson ? 'person' : 'bot'} ${nameKey(seen.name)}`;
    return { id, name: seen.name, emblem: seen.emblem, isPerson };
  }

  let { players } = game;
  const movers = game.moves.flatMap((made) => {
    players = made.players ?? players;
    return made.by ? [] : [itemAt(players, made.seat)];
  });
  for (const { id, name, isPerson } of [...new Set([...playersOf(game), ...movers])].map(identify)) {
    if (isPerson && !names.has(id)) names.set(id, name);
  }

  return {
    names,
    story: {
      beats,
      rules: ruleSetWith(game.houseCards),
      occupantAt: (beat, seat) => identify(itemAt(itemAt(credits, beat).players, seat)),
      isOwnMove: (beat) => itemAt(credits, beat).isOwnMove,
    },
  };
}
