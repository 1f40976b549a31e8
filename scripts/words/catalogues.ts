/** Reads the catalogues in locales/, and compiles their messages. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { formatter } from '@lingui/format-po';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { directionOf, ENGLISH, PSEUDO_LOCALE } from '../../src-shared/language/locales';

/** From the project's root, where npm runs every script. */
const LOCALES_FOLDER = 'locales';

/** Where messages are looked for. */
export const SOURCE_FOLDERS = ['src-main', 'src-shared', 'src-renderer', 'controller'];

export const poFormat = formatter({ lineNumbers: false, explicitIdAsDefault: true });

/** A language is a file: nothing else lists them. */
export const catalogueLocales = (): string[] =>
  readdirSync(LOCALES_FOLDER).flatMap((name) => (name.endsWith('.po') ? [basename(name, '.po')] : []));

/** Translations by their English. One that is still missing is empty. */
export async function readTranslations(locale: string): Promise<Map<string, string>> {
  const filename = join(LOCALES_FOLDER, `${locale}.po`);
  const entries = await poFormat.parse(readFileSync(filename, 'utf8'), {
    locale,
    sourceLocale: ENGLISH,
    filename,
  });
  return new Map(Object.entries(entries).map(([text, { translation }]) => [text, translation ?? '']));
}

type Token = CompiledMessage[number];

/** Changes every run of words and every plain placeholder, in each branch of a plural or a select too. */
function mapTokens(tokens: CompiledMessage, change: (token: Token) => Token[]): CompiledMessage {
  return tokens.flatMap((token): Token[] => {
    if (typeof token === 'string' || typeof token[2] !== 'object' || !token[2]) return change(token);
    const branches = Object.entries(token[2]).map(([key, branch]) => [
      key,
      Array.isArray(branch) ? mapTokens(branch, change) : branch,
    ]);
    return [[token[0], token[1], Object.fromEntries(branches)]];
  });
}

/** In a right-to-left sentence any value may run the other way, so each is isolated. */
const isolated = (token: Token): Token[] =>
  typeof token === 'string' ? [token] : ['\u2068', token, '\u2069'];

const ACCENTED: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ö', u: 'ü', y: 'ý' };
const LENGTHENING = 0.4;

function lengthened(token: Token): Token[] {
  if (typeof token !== 'string') return [token];
  const accented = token.replace(/[aeiouy]/g, (vowel) => ACCENTED[vowel] ?? vowel);
  return [accented.replace(/\p{L}+/gu, (word) => word + 'ñ'.repeat(Math.ceil(word.length * LENGTHENING)))];
}

/** A message that has no translation yet is shown in English. */
export async function compilerFor(locale: string): Promise<(text: string) => CompiledMessage> {
  if (locale === PSEUDO_LOCALE) return (text) => mapTokens(compileMessageOrThrow(text), lengthened);
  const translations = await readTranslations(locale);
  return (text) => {
    const compiled = compileMessageOrThrow(translations.get(text) || text);
    return directionOf(locale) === 'rtl' ? mapTokens(compiled, isolated) : compiled;
  };
}
