/** What a change means outside the party: to the archive and the club, and to the bots that are watching. */
import { reactionTo } from '../../bots/manners';
import type { Effect } from '../commands/outcome';
import { findMember, memberOf } from '../model/evening';
import { gameInPlay, type PartyState, paceOf } from '../model/state';
import type { PartyOptions, Store } from '../ports';

/** The club counts a game only once its win has been shown, or its figures would give the win away. */
export function informStore(store: Store, before: PartyState, after: PartyState): void {
  if (gameInPlay(after) !== gameInPlay(before) || after.run.disk.status !== before.run.disk.status)
    void store.archiveGames?.(gameInPlay(after));
  if (after.evening.members === before.evening.members) return;
  for (const { phone, name } of after.evening.members)
    if (phone !== null && findMember(before.evening, phone)?.name !== name) store.club?.noteName(phone, name);
}

export function botReactions({ botChance }: PartyOptions, before: PartyState, after: PartyState): Effect[] {
  const { game, evening } = after;
  if (!game || game.journal !== before.game?.journal || paceOf(after) === 'instant') return [];
  return game.beats.slice(before.game.progress.phones, game.progress.phones).flatMap((beat) =>
    evening.seats.flatMap(({ occupant }, seat): Effect[] => {
      const { bot, name } = memberOf(evening, occupant);
      const reaction = bot && reactionTo(beat.event, beat.after.table, seat, bot.temperament, botChance);
      return reaction ? [{ to: 'tvs', message: () => ({ type: 'reaction', reaction, name, seat }) }] : [];
    }),
  );
}
