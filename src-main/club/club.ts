/** The club keeps one result for each finished game, and works everything else out from those. */
import { setTimeout as delay } from 'node:timers/promises';
import { type Message, msg } from '../../src-shared/language/message';
import { nameKey } from '../../src-shared/names';
import type { StoredGame } from '../party/model/journal';
import { inSlices, openQueue, type Work } from '../slices';
import type { LogFile } from '../storage/log-file';
import { type DeviceFile, openDevices } from './devices';
import { forgotten, renamed } from './edits';
import { regularOf, regularsOf } from './figures';
import { greetingOf } from './greeting';
import type { Club } from './port';
import { type GameResult, resultOf } from './results';
import { addResult, emptyStandings, type Person, standingsOf } from './standings';

/** Counting years of an older release's games takes longer, and the figures so far are shown meanwhile. */
const PATIENCE_MS = 3000;

export interface ClubOptions {
  results: LogFile<GameResult>;
  devices: DeviceFile;
  /** Settles once every game that has ended so far has been given to `count`. */
  counted(): Promise<void>;
  patienceMs?: number;
}

export interface OpenClub extends Club {
  /** Reads the results, if that has not begun. Greetings start once it is done. */
  wake(): void;
  /** Does nothing for a game that it has counted before. Rejects if the result cannot be saved. */
  count(game: StoredGame): Promise<void>;
  /** Writes the results again if their file has gone. */
  restore(): void;
  close(): Promise<void>;
}

interface Edit {
  results: Work<GameResult[]>;
  /** What their phones should offer from now on. */
  to: string | null;
}

const unknown = (name: string): Message => msg('No regular is called {name}.', { name });

export function openClub({ results, counted, patienceMs = PATIENCE_MS, ...options }: ClubOptions): OpenClub {
  const devices = openDevices(options.devices);
  const enqueue = openQueue();
  let standings = emptyStandings();
  let loading: Promise<void> | undefined;
  let isCatchingUp = false;
  let tellCaughtUp = (): void => {};

  const personCalled = (name: string): Person | undefined => standings.people.get(nameKey(name));

  function load(): Promise<void> {
    loading ??= enqueue(async () => {
      await results.load();
      standings = await inSlices(standingsOf(results.entries));
    });
    return loading;
  }

  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    void load();
    return enqueue(task);
  }

  async function upToDate(): Promise<void> {
    const counting = counted();
    const patience = delay(patienceMs, 'late', { ref: false });
    const [, outcome] = await Promise.all([load(), Promise.race([counting, patience])]);
    if (outcome !== 'late' || isCatchingUp) return;
    isCatchingUp = true;
    void counting.then(() => {
      isCatchingUp = false;
      tellCaughtUp();
    });
  }

  /** It waits for every game to be counted, or one of them would bring the old name back. */
  async function edit(name: string, plan: (person: Person) => Edit | Message): Promise<Message | null> {
    await counted();
    return inTurn(async () => {
      const person = personCalled(name);
      const planned = person ? plan(person) : unknown(name);
      if ('text' in planned) return planned;
      const edited = await inSlices(planned.results);
      try {
        await results.replace(edited);
      } catch {
        return msg('The disk refused to save, so nothing was changed.');
      }
      standings = await inSlices(standingsOf(edited));
      devices.replaceName(name, planned.to);
      return null;
    });
  }

  return {
    lastNameOn: devices.lastNameOn,
    noteName: devices.noteName,
    wake: () => void load(),
    restore: () => void inTurn(results.restore).catch(() => {}),
    count: (game) =>
      inTurn(async () => {
        if (standings.games.has(game.id)) return;
        const result = resultOf(game);
        await results.append(result);
        addResult(standings, result);
      }),
    async regulars(period, now) {
      await upToDate();
      return regularsOf(standings, period, now);
    },
    async recordOf(name) {
      await upToDate();
      return regularOf(standings, personCalled(name));
    },
    onCaughtUp(listener) {
      tellCaughtUp = listener;
    },
    greetingFor(name) {
      const regular = regularOf(standings, personCalled(name));
      return regular && greetingOf(regular);
    },
    rename: (name, to) =>
      edit(name, (person) =>
        (personCalled(to) ?? person) === person
          ? { results: renamed(results.entries, name, to), to }
          : msg('{name} is already a regular. If they are one person, merge them.', { name: to }),
      ),
    merge: (name, into) =>
      edit(name, (person) => {
        const other = personCalled(into);
        if (!other) return unknown(into);
        if (other === person) return msg('Pick two different people to merge.');
        const to = String(other.who);
        return { results: renamed(results.entries, name, to), to };
      }),
    forget: (name) => edit(name, () => ({ results: forgotten(results.entries, name), to: null })),
    close() {
      devices.flush();
      return enqueue(() => {});
    },
  };
}
