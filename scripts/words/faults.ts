/** What is wrong with a catalogue, measured against the messages in the code. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { directionOf } from '../../src-shared/language/locales';
import { messageCalls } from './calls';
import { SOURCE_FOLDERS } from './catalogues';

export function messagesInCode(): string[] {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ).filter((file) => /\.tsx?$/.test(file));
  const calls = files.flatMap((file) => messageCalls(file, readFileSync(file, 'utf8')));
  return [...new Set(calls.map(({ text }) => text))];
}

interface Placeholder {
  name: string;
  kind: string | undefined;
  branches: string[];
}

function placeholdersIn(tokens: CompiledMessage): Placeholder[] {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, kind, format] = token;
    const branches = Object.entries(typeof format === 'object' && format ? format : {}).filter(
      (branch): branch is [string, CompiledMessage] => Array.isArray(branch[1]),
    );
    return [
      { name, kind, branches: branches.map(([key]) => key) },
      ...branches.flatMap(([, branch]) => placeholdersIn(branch)),
    ];
  });
}

/** Plural forms are left out, since each language has its own. */
function signatureOf(placeholders: readonly Placeholder[]): string {
  const parts = placeholders.flatMap(({ name, kind, branches }) => [
    name,
    ...(kind === 'select' ? branches.map((key) => `${name}=${key}`) : []),
  ]);
  return [...new Set(parts)].sort().join();
}

/** Inside another sentence, such a text would take its direction from that first letter. */
const LATIN_THEN_OTHER_LETTERS = /^[a-z].*[^\P{L}a-z]/iu;

function faultOf(locale: string, text: string, translation: string): string | null {
  let placeholders: Placeholder[];
  try {
    placeholders = placeholdersIn(compileMessageOrThrow(translation));
  } catch {
    return 'Not valid ICU MessageFormat';
  }
  if (signatureOf(placeholders) !== signatureOf(placeholdersIn(compileMessageOrThrow(text))))
    return 'Placeholders differ';
  if (directionOf(locale) === 'rtl' && LATIN_THEN_OTHER_LETTERS.test(translation))
    return 'Opens with a Latin word, and no U+200F';
  const forms: string[] = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  const stray = placeholders
    .flatMap(({ kind, branches }) => (kind === 'plural' ? branches : []))
    .find((form) => !forms.includes(form) && !/^\d+$/.test(form));
  return stray === undefined ? null : `No plural form "${stray}" in ${locale}`;
}

export function faultsOf(
  locale: string,
  translations: Map<string, string>,
  inCode: readonly string[],
): string[] {
  const stale = [...translations.keys()].filter((text) => !inCode.includes(text));
  const faults = inCode.flatMap((text) => {
    const translation = translations.get(text);
    const fault = translation ? faultOf(locale, text, translation) : 'Missing';
    return fault ? `${fault}: ${text}` : [];
  });
  return [...stale.map((text) => `Stale: ${text}`), ...faults];
}
