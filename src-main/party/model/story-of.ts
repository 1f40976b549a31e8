import { itemAt } from '../../../src-shared/table';
import type { StoryGame } from '../story/story-game';
import { type Evening, findMember } from './evening';
import { rulesOf } from './game';
import { beatsOf, creditsOf, type StoredGame } from './journal';

/** A journal, as the story reads it. With `evening`, its people go by the ids and names that they have now. */
export function storyOf(journal: StoredGame, evening?: Pick<Evening, 'members'>): StoryGame {
  const credits = creditsOf(journal);
  // Format 1 stored no ids, so a name stands for whoever is known to have had it.
  const named = [...(evening?.members ?? []), ...journal.moves.flatMap(({ players = [] }) => players)];
  const ids = new Map(named.flatMap(({ name, id }) => (id ? [[name, id]] : [])));
  return {
    beats: beatsOf(journal),
    rules: rulesOf(journal),
    isOwnMove: (beat) => itemAt(credits, beat).isOwnMove,
    occupantAt(beat, seat) {
      const { name, emblem, id = ids.get(name) ?? name } = itemAt(itemAt(credits, beat).players, seat);
      const now = evening && findMember(evening, id);
      return { id: now?.id ?? id, name: now?.name ?? name, emblem };
    },
  };
}
