/** The host's menu, described once for the TV and the phone. */
import type { Command } from '../protocol';
import type { MenuFacts, Page } from './page';
import * as cards from './pages/cards';
import * as game from './pages/game';
import * as home from './pages/home';
import * as network from './pages/network';
import * as nextGame from './pages/next-game';
import * as people from './pages/people';
import * as rankings from './pages/rankings';
import * as reels from './pages/reels';
import * as regulars from './pages/regulars';
import * as tv from './pages/tv';
import type { PageName, Place } from './places';

const PAGES: { [Name in PageName]: (facts: MenuFacts, place: Place<Name>) => Page | null } = {
  home: home.home,
  'end-game': home.endGame,
  'new-evening': home.newEvening,
  'play-unsaved': home.playUnsaved,
  game: game.setUp,
  'wipe-series': game.wipeSeries,
  format: game.format,
  starter: game.starter,
  cards: cards.deck,
  preset: cards.switchPreset,
  'house-cards': cards.houseCards,
  'house-card': cards.houseCard,
  'delete-card': cards.deleteCard,
  players: people.players,
  audience: people.audience,
  member: people.member,
  remove: people.remove,
  'hand-over': people.handOver,
  'next-game': nextGame.nextGame,
  swap: nextGame.swap,
  lessons: reels.lessons,
  replays: reels.replays,
  rounds: reels.rounds,
  sound: tv.sound,
  language: tv.language,
  network: network.network,
  help: network.help,
  'forget-wifi': network.forgetWifi,
  ranking: rankings.ranking,
  regulars: regulars.regulars,
  regular: regulars.regular,
  merge: regulars.merge,
  'merge-into': regulars.mergeInto,
  forget: regulars.forget,
};

/** Null when the page no longer applies: its person has left, or its question has been overtaken. */
export const describe = <Name extends PageName>(place: Place<Name>, facts: MenuFacts): Page | null =>
  PAGES[place.page](facts, place);

/** The command whose answer a page shows. */
export function listNeededBy(place: Place, facts: MenuFacts): Command | null {
  if (place.page === 'replays') return reels.listGames(facts, place);
  if (place.page === 'ranking') return { type: 'list-regulars', period: place.period };
  const isClub = ['regulars', 'regular', 'merge', 'merge-into', 'forget'].includes(place.page);
  return isClub ? { type: 'list-regulars', period: 'all' } : null;
}
