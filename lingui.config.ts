import { defineConfig } from '@lingui/cli';
import { messageCalls } from './scripts/words/calls';
import { catalogueLocales, poFormat, SOURCE_FOLDERS } from './scripts/words/catalogues';

export default defineConfig({
  sourceLocale: 'en',
  locales: catalogueLocales(),
  catalogs: [{ path: 'locales/{locale}', include: SOURCE_FOLDERS }],
  format: poFormat,
  orderBy: 'origin',
  extractors: [
    {
      match: (file) => /\.tsx?$/.test(file),
      extract(file, code, found) {
        for (const { text, line } of messageCalls(file, code)) found({ id: text, origin: [file, line] });
      },
    },
  ],
});
