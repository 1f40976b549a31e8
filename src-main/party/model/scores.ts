/** What a game adds to the evening's scores, and a challenge to the predictors' tallies. */
import type { MemberId, Prediction } from '../../../src-shared/party';
import { placeOf } from '../../../src-shared/table';
import { type Evening, type Member, seatOf } from './evening';
import type { ActiveGame } from './game';
import { sum } from './people';
import { storyOf } from './story-of';

/** Each point, and the win, goes to whoever had the seat when it was earned. */
export function withGameScored(evening: Evening, game: ActiveGame, isSeries: boolean): Evening {
  const earned = new Map<MemberId, Member['score']>();
  const { beats, occupantAt } = storyOf(game.journal, evening);
  for (const [index, { event, after }] of beats.entries()) {
    const before = (beats[index - 1]?.after ?? after).table;
    for (const seat of before.seats.keys()) {
      const { id } = occupantAt(index, seat);
      const score = earned.get(id) ?? { games: 1, wins: 0, points: 0 };
      earned.set(id, score);
      score.points += placeOf(after.table, seat).points - placeOf(before, seat).points;
      if (event.type === 'won' && event.seat === seat) score.wins++;
    }
  }
  const members = evening.members.map((member) => {
    const score = earned.get(member.id);
    const streak = member.streak + Number(seatOf(evening, member) !== null);
    if (!score) return member;
    const seriesWins = member.seriesWins + (isSeries ? score.wins : 0);
    const played = [...member.played, game.journal.id];
    return { ...member, streak, seriesWins, played, score: sum(member.score, score) };
  });
  return { ...evening, members };
}

export function withVotesCounted(evening: Evening, result: Prediction): Evening {
  if (Object.keys(evening.votes).length === 0) return evening;
  const members = evening.members.map((member) => {
    const choice = evening.votes[member.id];
    return choice
      ? { ...member, predictions: sum(member.predictions, { made: 1, right: Number(choice === result) }) }
      : member;
  });
  return { ...evening, members };
}
