/** Keeps one page of the menu up to date, for whichever screen draws it. */
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Settings } from '../party';
import type { Command } from '../protocol';
import { act, type MenuScreen } from './act';
import { describe, listNeededBy } from './describe';
import type { Action, MenuFacts, Page } from './page';
import type { Place } from './places';

export interface LivePage {
  /** Null once its subject is gone, and it is closing. */
  page: Page | null;
  /** Its place, which changes when it is turned. */
  shown: Place;
  /** Its list has been asked for, and has not come. */
  waiting: boolean;
  run(action: Action): void;
}

/** Call it from a component that is made anew for each place. */
export function usePage(start: Place, facts: MenuFacts, screen: MenuScreen, online: boolean): LivePage {
  const [wanted, turn] = useState(start);
  // The page turns only when its list has come, so that its buttons always go with the rows on show.
  const [listed, setListed] = useState<Place | null>(null);
  // A change names whole lists, so a quick second tap must build on the first before the host answers.
  const [unanswered, setUnanswered] = useState<Partial<Settings> | null>(null);

  const need = listNeededBy(wanted, facts);
  const settings = { ...facts.party.settings, ...unanswered };
  const shown = listed ?? wanted;
  const page = describe(shown, { ...facts, party: { ...facts.party, settings } });

  useEffect(() => {
    if (need && online) void screen.send(need).then((isAnswered) => isAnswered && setListed(wanted));
  }, [wanted, online, facts.party.stage, facts.party.clubEdits]);

  useLayoutEffect(() => {
    if (!page) screen.back();
  }, [page === null]);

  async function send(command: Command): Promise<boolean> {
    const changes = command.type === 'configure' ? { ...unanswered, ...command.settings } : null;
    setUnanswered(changes);
    const accepted = await screen.send(command);
    setUnanswered((latest) => (latest === changes ? null : latest));
    return accepted;
  }

  return {
    page,
    shown,
    waiting: need !== null && !listed,
    run: (action) => void act({ ...screen, send, turn }, action),
  };
}
