/**
 * Takes the English out of the pages' scripts, and writes each page a catalogue for each language with
 * only the messages that it uses. The host gets whole catalogues, by their English.
 */
import { createHash } from 'node:crypto';

import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { Plugin, Rolldown } from 'vite';
import { ENGLISH, nameOfLocale, PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { messageCalls } from './calls';
import { catalogueLocales, compilerFor, readTranslations } from './catalogues';

type Chunk = Rolldown.OutputChunk;

/** A chunk, and every chunk that it leads to. */
function reachedFrom(entry: Chunk, chunks: readonly Chunk[], next: (chunk: Chunk) => string[]): Chunk[] {
  const reached = new Set([entry]);
  for (const chunk of reached) {
    for (const other of chunks) if (next(chunk).includes(other.fileName)) reached.add(other);
  }
  return [...reached];
}

export function words(): Plugin[] {
  const textsByModule = new Map<string, string[]>();

  /** A module's unused messages are shaken out of its chunk, so the chunk's code decides. */
  const textsIn = (chunks: readonly Chunk[]): string[] =>
    chunks.flatMap(({ moduleIds, code }) =>
      moduleIds.flatMap((id) => textsByModule.get(id) ?? []).filter((text) => code.includes(keyOf(text))),
    );

  const shorten: Plugin = {
    name: 'shorten-messages',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/ },
      handler(code, id) {
        const calls = messageCalls(id, code).sort((a, b) => b.start - a.start);
        textsByModule.set(
          id,
          calls.map(({ text }) => text),
        );
        return calls.reduce(
          (sofar, { text, start, end }) => `${sofar.slice(0, start)}'${keyOf(text)}'${sofar.slice(end)}`,
          code,
        );
      },
    },
  };

  const emit: Plugin = {
    name: 'emit-catalogues',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const locales = [...catalogueLocales(), PSEUDO_LOCALE];
      const compilers = await Promise.all(
        locales.map(async (locale) => ({ locale, compile: await compilerFor(locale) })),
      );
      const catalogues = (texts: string[], key: (text: string) => string): [string, string][] =>
        compilers.map(({ locale, compile }) => [
          `${locale}.json`,
          JSON.stringify(Object.fromEntries(texts.map((text) => [key(text), compile(text)]))),
        ]);

      const everyText = [...(await readTranslations(ENGLISH)).keys()];
      for (const [name, source] of catalogues(everyText, String)) {
        this.emitFile({ type: 'asset', fileName: `words/${name}`, source });
      }

      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const entry of chunks.filter(({ isEntry }) => isEntry)) {
        const page = Object.values(bundle).find(({ fileName }) => entry.facadeModuleId?.endsWith(fileName));
        if (page?.type !== 'asset') continue;
        const first = textsIn(reachedFrom(entry, chunks, ({ imports }) => imports));
        const all = textsIn(reachedFrom(entry, chunks, (from) => [...from.imports, ...from.dynamicImports]));
        const parts = { first, later: all.filter((text) => !first.includes(text)) };
        const files = Object.entries(parts).flatMap(([part, texts]) =>
          catalogues(texts, keyOf).map(([name, source]) => ({ name: `${part}-${name}`, source })),
        );
        // Assets are cached for ever, so their names must change with their contents.
        const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);
        const prefix = `assets/words/${entry.name}-${hash}`;
        for (const { name, source } of files) {
          this.emitFile({ type: 'asset', fileName: `${prefix}-${name}`, source });
        }
        const tags = Object.entries({
          words: `/${prefix}`,
          locales: locales.join(' '),
          'language-names': locales.map(nameOfLocale).join('|'),
        }).map(([name, content]) => `<meta name="skrull-${name}" content="${content}">`);
        page.source = String(page.source).replace('</head>', `${tags.join('')}</head>`);
      }
    },
  };

  return [shorten, emit];
}

const keyOf = (text: string): string => generateMessageId(text);
