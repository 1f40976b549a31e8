/** All that the club keeps of a finished game: a few numbers for each person who played in it. */
import * as z from 'zod/mini';
import { nameKey } from '../../src-shared/names';
import { lastState } from '../game/state';
import { beatsOf, type StoredGame } from '../party/model/journal';
import { chronicleOf, type Round } from '../party/story/chronicle';
import { bluffs, uncalledBluffs } from '../party/story/tallies';
import { peopleIn } from './people';

const count = z.int().check(z.gte(0));
/** A name, or the number that stands in for someone forgotten, so that others' ratings stay as they were. */
const who = z.union([z.string(), z.int()]);

const playSchema = z.object({
  who,
  won: z.boolean(),
  /** These three count rounds. A bluff has worked when someone else became the challenger. */
  bids: count,
  bluffs: count,
  worked: count,
  /** The owner of each Skull that they hit. */
  hit: z.array(z.string()),
});

export const gameResultSchema = z.object({
  game: z.string(),
  at: z.number(),
  seats: z.int().check(z.gte(2), z.lte(100)),
  /** Bots are left out. */
  plays: z.array(playSchema),
});

export type Who = z.infer<typeof who>;
export type Play = z.infer<typeof playSchema>;
export type GameResult = z.infer<typeof gameResultSchema>;

export const keyOf = (person: Who): Who => (typeof person === 'string' ? nameKey(person) : person);

/** The id of whoever laid the Skull that ended this player's challenge, if one did. */
function skullHitBy(id: string, { lastFlip, failure, laidBy }: Round): string | undefined {
  const isHit = lastFlip.by?.id === id && lastFlip.card === 'skull' && failure?.cause === 'other-stack';
  return isHit ? laidBy[lastFlip.stack]?.id : undefined;
}

/** A game counts for whoever made a move in it or sat there at its end. Only the latter can have won it. */
export function resultOf(game: StoredGame): GameResult {
  const beats = beatsOf(game);
  const { story, names } = peopleIn(game, beats);
  const { winner, seats } = lastState(beats).table;
  const winnerId = winner === null ? null : story.occupantAt(beats.length - 1, winner).id;
  const rounds = chronicleOf(story);
  const plays = [...names].map(([id, name]) => ({
    who: name,
    won: id === winnerId,
    bids: rounds.filter(({ bids }) => bids.some(({ by }) => by?.id === id)).length,
    bluffs: bluffs(rounds, id),
    worked: uncalledBluffs(rounds, id),
    hit: rounds.flatMap((round) => names.get(skullHitBy(id, round) ?? '') ?? []),
  }));
  return { game: game.id, at: game.startedAt, seats: seats.length, plays };
}
