/** The story of a game whose win has been shown. It tells secrets, so it is for no other. */
import type { Message } from '../../../src-shared/language/message';
import { cached } from '../model/cached';
import type { Member } from '../model/evening';
import type { StoredGame } from '../model/journal';
import { type PartyState, stageOf } from '../model/state';
import { storyOf } from '../model/story-of';
import { chronicleOf } from '../story/chronicle';
import { ownRecap } from '../story/own-recap';
import { recapFor, type WordedRecap } from '../story/recap';

interface Ending {
  recap: WordedRecap;
  /** Empty for someone who did not play. */
  ownRecapOf(member: Member): Message[];
}

const endings = cached((journal: StoredGame) =>
  cached((members: Member[]): Ending => {
    const story = storyOf(journal, { members });
    const rounds = chronicleOf(story);
    return {
      recap: recapFor(story, rounds),
      ownRecapOf: cached(({ id, score }: Member) => (score.games > 0 ? ownRecap(rounds, id) : [])),
    };
  }),
);

export const endingOf = (state: PartyState): Ending | null =>
  state.game && stageOf(state) === 'over' ? endings(state.game.journal)(state.evening.members) : null;
