/** Sheets cover the game one over another. */
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Place } from '../../src-shared/menu/places';
import type { Command } from '../../src-shared/protocol';
import { remember } from '../memory';

export interface Question {
  title: string;
  text: string;
  yes: string;
  command: Command;
}

export type PlainSheet = 'menu' | 'rules' | 'history' | 'record' | 'name' | 'scores' | 'reclaim';

export type GuestSheet = PlainSheet | { ask: Question } | { moment: number };
export type Sheet = GuestSheet | { host: Place };

/** One object for as long as a sheet is in the stack, and another when it is next opened. */
interface Opening {
  sheet: Sheet;
}

export interface SheetStack {
  top: Sheet | undefined;
  opening: Opening | undefined;
  open(sheet: Sheet): void;
  /** Does nothing once `top` is no longer on show, as when the host's answer comes late. */
  back(): void;
  closeAll(): void;
}

export const isHostSheet = (sheet: Sheet): sheet is { host: Place } =>
  typeof sheet === 'object' && 'host' in sheet;

const lastOf = (sheets: Opening[]): Opening | undefined => sheets[sheets.length - 1];

/**
 * Every sheet closes when `occasion` changes, since what it offered may no longer apply.
 * When the phone turns to another `person`, only the host's tools stay.
 */
export function useSheetStack(occasion: string, person: string | undefined): SheetStack {
  const [opened, setOpened] = useState({ occasion, person, sheets: [] as Opening[] });
  const sheets = opened.sheets.filter(
    ({ sheet }) => opened.occasion === occasion && (opened.person === person || isHostSheet(sheet)),
  );
  const show = (next: Opening[]): void => setOpened({ occasion, person, sheets: next });
  const closeAll = useCallback(() => setOpened({ occasion: '', person: '', sheets: [] }), []);

  useEffect(() => {
    function onBack(): void {
      closeAll();
      remember();
    }
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, [closeAll]);

  // Forgotten for good, lest they reopen if the old occasion comes round again.
  if (sheets.length < opened.sheets.length) show(sheets);

  const opening = lastOf(sheets);
  return {
    top: opening?.sheet,
    opening,
    open(sheet) {
      // One spare history entry lets the phone's Back close the sheets instead of leaving the game.
      if (!history.state?.spare) history.pushState({ ...history.state, spare: true }, '');
      show([...sheets, { sheet }]);
    },
    back: () =>
      setOpened((now) =>
        lastOf(now.sheets) === opening ? { ...now, sheets: now.sheets.slice(0, -1) } : now,
      ),
    closeAll,
  };
}
