/** A race to `firstTo` wins. It lasts over games until it has a champion. */
import type { Series } from '../../../src-shared/party';
import { type Evening, seatOf } from './evening';
import { lineUp } from './seating';
import { type PartyState, stageOf } from './state';

export const withNewSeries = (evening: Evening): Evening => ({
  ...evening,
  members: evening.members.map((member) => (member.seriesWins > 0 ? { ...member, seriesWins: 0 } : member)),
});

export const championOf = ({ evening, settings }: PartyState): string | null =>
  evening.members.find(({ seriesWins }) => settings.firstTo > 0 && seriesWins >= settings.firstTo)?.name ??
  null;

export function seriesOf(state: PartyState): Series | null {
  const { evening, settings } = state;
  const { firstTo } = settings;
  if (firstTo === 0) return null;
  const runners = evening.members.filter(
    (member) => member.seriesWins > 0 || seatOf(evening, member) !== null,
  );
  const table = stageOf(state) === 'over' ? lineUp(state) : evening;
  const nearTitle = runners.filter(
    (member) => seatOf(table, member) !== null && member.seriesWins === firstTo - 1,
  );
  return {
    firstTo,
    wins: runners
      .map(({ name, emblem, seriesWins }) => ({ name, emblem, wins: seriesWins }))
      .sort((a, b) => b.wins - a.wins),
    nearTitle: nearTitle.map(({ name }) => name),
    decider: nearTitle.length > 1 && championOf(state) === null,
  };
}
