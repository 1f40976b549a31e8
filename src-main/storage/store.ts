/** The data folder. Opening it writes nothing, so no disk can stop a start. */
import envPaths from 'env-paths';
import type { HouseCard } from '../../src-shared/house-cards';
import { english } from '../../src-shared/language/english';
import type { Message } from '../../src-shared/language/message';
import { openClub } from '../club/club';
import type { Club } from '../club/port';
import { RULE_TEXTS } from '../game/deck';
import type { Store } from '../party/ports';
import { CARDS } from './cards-file';
import { type Document, openDocument } from './document';
import { type Games, openGames } from './games';
import { openLogFile } from './log-file';
import { CLUB, DEVICES, NETWORK, type NetworkRecord, PARTY } from './records';
import { settingsKind } from './settings-file';

/** A folder of damaged games must not bury the TV in notices. */
const MOST_UNTOLD = 4;

export type DiskStore = Store &
  Pick<Games, 'listGames' | 'archiveGames'> & {
    network: Document<NetworkRecord>;
    club: Club;
    houseCards: Pick<Document<HouseCard[]>, 'load' | 'save'>;
    /** What `takeProblems` gives, before it is put into a language. */
    takeNotices(): Message[];
    /** Settles once the work in the background has stopped. */
    close(): Promise<void>;
  };

export const defaultDataDir = (): string => envPaths('skrull', { suffix: '' }).data;

export function openStore(folder: string): DiskStore {
  const told = new Set<string>();
  const untold: Message[] = [];
  function report(problem: Message): void {
    const key = JSON.stringify(problem);
    if (!told.has(key) && untold.length < MOST_UNTOLD) untold.push(problem);
    told.add(key);
  }

  const party = openDocument(folder, PARTY, report);
  const network = openDocument(folder, NETWORK, report);
  const devices = openDocument(folder, DEVICES, report);
  const cards = openDocument(folder, CARDS, report);
  const loadCards = (): HouseCard[] | null => cards.load()?.cards ?? null;
  const knownCards = () => [...RULE_TEXTS, ...(loadCards() ?? [])];
  const settings = openDocument(folder, settingsKind(knownCards), report);
  const club = openClub({
    results: openLogFile(folder, CLUB, report),
    devices,
    counted: () => games.archived(),
  });
  const games = openGames({ dataFolder: folder, report, count: club.count, onLoss: restoreFiles });

  /** A journal is of no use without the party that points to it, which may have been swapped for an older one. */
  function restoreFiles(): void {
    for (const document of [settings, cards, network, devices]) if (document.isLost()) document.restore();
    club.restore();
    party.restore();
  }

  /** Every write goes through this, so that a deleted folder is put back before anything counts as saved. */
  const mending =
    <Args extends unknown[]>(write: (...args: Args) => void) =>
    (...args: Args): void => {
      if (party.isLost()) {
        games.restoreJournal();
        restoreFiles();
      }
      write(...args);
    };

  return {
    network,
    club,
    houseCards: { load: loadCards, save: mending((all: HouseCard[]) => cards.save({ cards: all })) },
    takeNotices: () => untold.splice(0),
    takeProblems: () => untold.splice(0).map(english),
    loadParty: party.load,
    saveParty: mending(party.save),
    loadSettings: () => settings.load() ?? {},
    saveSettings: mending(settings.save),
    loadGame: games.loadGame,
    saveGame(game) {
      try {
        mending(games.saveGame)(game);
      } catch (error) {
        games.keepIfWon(game);
        throw error;
      }
    },
    appendMove: mending(games.appendMove),
    listGames: games.listGames,
    listFinishedGames: games.listFinishedGames,
    archiveGames(inPlay) {
      club.wake();
      return games.archiveGames(inPlay);
    },
    async close() {
      await Promise.all([games.close(), club.close()]);
    },
  };
}
