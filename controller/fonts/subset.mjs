/**
 * Remakes the fonts in this folder: `node controller/fonts/subset.mjs`. The whole files would take over
 * half of the phone's 100 kB. Both are under the SIL Open Font License, and neither reserves its name.
 */
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const span = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** styles/fonts.css gives each part's range, so that a page fetches only the parts that it shows. */
const PARTS = {
  plain: `${span(0x20, 0x7e)}\u00a0·–‘’“”…`,
  accents: `${span(0xa1, 0xff).replace('·', '')}Œœ—‚„‹›`,
};
const LICENCE_NAME_IDS = [0, 13, 14];

for (const [family, weight] of [
  ['atkinson-hyperlegible', 400],
  ['atkinson-hyperlegible', 700],
  ['young-serif', 400],
]) {
  const source = import.meta.resolve(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`);
  for (const [part, letters] of Object.entries(PARTS)) {
    const subset = await subsetFont(await readFile(new URL(source)), letters, {
      targetFormat: 'woff2',
      noHinting: true,
      keepFeatures: ['kern', 'lnum'],
      preserveNameIds: LICENCE_NAME_IDS,
    });
    await writeFile(new URL(`${family}-${weight}-${part}.woff2`, import.meta.url), subset);
  }
}
