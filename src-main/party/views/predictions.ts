import type { Predictions } from '../../../src-shared/party';
import { cached } from '../model/cached';
import { type Evening, everyoneIn, type Member } from '../model/evening';
import { arePredictionsOpen } from '../model/game';
import { isConnected, mayPredict, type PartyState } from '../model/state';

const LEADERS = 5;

const tallyOf = cached((evening: Evening) => {
  const [present, votes] = [everyoneIn(evening), Object.values(evening.votes)];
  const wins = votes.filter((choice) => choice === 'wins').length;
  const leaders = present
    .filter(({ predictions }) => predictions.made > 0)
    .map(({ name, predictions }) => ({ name, ...predictions }))
    .sort((a, b) => b.right - a.right || a.made - b.made)
    .slice(0, LEADERS);
  return { present, wins, loses: votes.length - wins, leaders };
});

export function predictionsFor(state: PartyState, member: Member | undefined): Predictions {
  const { evening, game } = state;
  const { present, ...tally } = tallyOf(evening);
  // The split changes with every vote, and only the TV and those who predict show it.
  if (member && !mayPredict(state, member)) return { open: false, wins: 0, loses: 0, leaders: tally.leaders };
  const open =
    game !== null &&
    arePredictionsOpen(game) &&
    present.some((one) => isConnected(state, one) && mayPredict(state, one));
  const mine = member && { choice: evening.votes[member.id] ?? null, ...member.predictions };
  return { open, ...tally, mine };
}
