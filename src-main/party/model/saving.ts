/** From the state to party.json, and back. */
import { type Evening, emptyEvening, isHere, type Member, memberOf } from './evening';
import { activeGame } from './game';
import { allPlayersOf, type StoredGame } from './journal';
import { withProgress } from './pacing';
import type { PartyRecord } from './party-record';
import { type PartyState, stageOf, withEvening } from './state';

type Entry = PartyRecord['players'][number];

const numberIn = (id = ''): number => Number(id.slice(1)) || 0;

const entryOf = ({ phone, score: _, ...member }: Member): Entry => ({
  ...member,
  tokenHash: phone,
  standIn: null,
});

export function recordOf(state: PartyState, savedAt: number): PartyRecord {
  const { evening, game } = state;
  const { members, seats, waiting, ...rest } = evening;
  return {
    ...rest,
    savedAt,
    players: seats.map(({ occupant, left, ...seat }) => ({
      ...entryOf(memberOf(evening, occupant)),
      ...seat,
      id: occupant,
      ...(left && { ...left, left: true }),
    })),
    audience: waiting.map((id) => entryOf(memberOf(evening, id))),
    leavers: members.filter((member) => !isHere(evening, member)).map(entryOf),
    scores: members.flatMap(({ id, name, emblem, bot, score }) =>
      score.games > 0 ? { member: id, name, emblem, bot: bot !== null, ...score } : [],
    ),
    game: game?.journal.id ?? null,
    scoredGame: game && stageOf(state) === 'over' ? game.journal.id : null,
    progress: game?.progress,
    timer: game?.timer,
  };
}

/** Format 1 knew a leaver only by a row of the scores, or by a seat with neither a phone nor a bot. */
function leaversIn({ players, audience, scores }: PartyRecord): Entry[] {
  const listed = new Set([...players, ...audience].map(({ id }) => id));
  const blank = {
    tokenHash: null,
    standIn: null,
    wantsSeat: true,
    streak: 0,
    predictions: { right: 0, made: 0 },
  };
  return scores.flatMap(({ member: id, name, emblem, bot }) =>
    listed.has(id)
      ? []
      : { ...blank, id, name, emblem, bot: bot ? { level: 'normal' as const, temperament: '' } : null },
  );
}

export function eveningOf(record: PartyRecord): Evening {
  const {
    players,
    audience,
    leavers = leaversIn(record),
    scores,
    savedAt,
    game,
    scoredGame,
    progress,
    timer,
    ...rest
  } = record;
  const members = [...players.filter(({ left }) => !left), ...audience, ...leavers]
    .sort((a, b) => numberIn(a.id) - numberIn(b.id))
    .map(({ tokenHash, standIn, left, filler, heir, ...member }) => {
      const { games = 0, wins = 0, points = 0 } = scores.find((row) => row.member === member.id) ?? {};
      return {
        formerIds: [],
        played: [],
        coach: false,
        seriesWins: 0,
        ...member,
        phone: tokenHash,
        score: { games, wins, points },
      };
    });
  const seats = players.map(({ id, emblem, tokenHash, bot, standIn, left, filler, heir }) => ({
    occupant: id,
    standIn,
    ...((left || (!tokenHash && !bot)) && { left: { emblem } }),
    ...(filler && { filler }),
    ...(heir && { heir }),
  }));
  return { ...emptyEvening(record), ...rest, members, seats, waiting: audience.map(({ id }) => id) };
}

/**
 * Puts the stored game back where the screens had got to. A move does not rewrite party.json, so `progress`
 * may be some moves old; but a move is only ever made once everything before it has been shown.
 */
export function withResumedGame(state: PartyState, record: PartyRecord, journal: StoredGame): PartyState {
  const game = activeGame(journal);
  const { length } = game.beats;
  const isWinUnscored = game.beats.at(-1)?.event.type === 'won' && record.scoredGame !== journal.id;
  const fits = record.progress !== undefined && record.progress.tv <= length;
  const all = { ...game.progress, tv: length, phones: length };
  const saved =
    record.progress && fits ? record.progress : { ...all, phones: length - Number(isWinUnscored) };
  const lastMoveAt = length - (journal.moves.at(-1) ?? journal).beats.length;
  const caughtUp = saved.phones < lastMoveAt ? { tv: lastMoveAt, phones: lastMoveAt, holding: false } : {};
  // After unsaved play the journal can name someone whom party.json never got, and no newcomer may have that id.
  const nextId = Math.max(record.nextId, ...allPlayersOf(journal).map(({ id }) => numberIn(id) + 1));
  return withProgress(
    withEvening(state, { nextId }),
    { ...game, progress: saved, timer: record.timer ?? null },
    fits ? caughtUp : all,
  );
}
