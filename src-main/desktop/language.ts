/** The language of the menus and dialogs: the computer's, until the table's page says which it shows. */
import { existsSync } from 'node:fs';
import { english } from '../../src-shared/language/english';
import type { Say } from '../../src-shared/language/message';
import { openCatalogues, type SayIn } from '../catalogues';
import { builtPath } from '../server/built-files';

export interface ShellLanguage {
  say: Say;
  set(locale: string | undefined): void;
  /** One listener, for what stays on show. */
  onChange?(): void;
}

export function openShellLanguage(locale: string | undefined): ShellLanguage {
  const pages = builtPath('renderer');
  // A missing build is one of the things that the shell must be able to say.
  const sayIn: SayIn = existsSync(pages) ? openCatalogues(pages) : () => english;
  const language: ShellLanguage = {
    say: (words) => sayIn(locale)(words),
    set(next) {
      const isNew = sayIn(next) !== sayIn(locale);
      locale = next;
      if (isNew) language.onChange?.();
    },
  };
  return language;
}
