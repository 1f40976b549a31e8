/**
 * `npm run fonts` remakes the phone's fonts and their style sheet. The whole files would take over half of
 * the phone's 100 kB. Both are under the SIL Open Font License, and neither reserves its name.
 */
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

/** Young Serif is heavy, so it is declared bold: a script that it lacks then falls back to a bold face too. */
const FACES = [
  { family: 'Atkinson Hyperlegible', weight: 400, declared: 400 },
  { family: 'Atkinson Hyperlegible', weight: 700, declared: 700 },
  { family: 'Young Serif', weight: 400, declared: 700 },
] as const;
const LICENCE_NAME_IDS = [0, 13, 14];

const span = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));

/** What the catalogues use. Any other letter costs a second download, and is still drawn. */
const COMMON = [
  ...span(0x30, 0x39),
  ...span(0x41, 0x5a),
  ...span(0x61, 0x7a),
  ...' !"%\'()+,-./:;?\u00a0·–‘’“”„…«»¡¿',
  ...'ÀÁÂÄÇÉÍÖÚÜßàáâãäçèéêíîñóôõöùúûüœ',
];
const RARE = [...span(0x20, 0x7e), ...span(0xa0, 0x24f), ...'—‚‹›'].filter((char) => !COMMON.includes(char));
/** Fontsource's `latin` file has these, and `latin-ext` the others. */
const isInLatin = (char: string): boolean => char < '\u0100' || char > '\u024f' || char === 'Œ';

function rangeOf(chars: readonly string[]): string {
  const codes = chars.map((char) => char.charCodeAt(0)).sort((a, b) => a - b);
  const firsts = codes.filter((code) => !codes.includes(code - 1));
  const lasts = codes.filter((code) => !codes.includes(code + 1));
  const hex = (code = 0): string => code.toString(16);
  return firsts
    .map((first, at) => `U+${hex(first)}${first === lasts[at] ? '' : `-${hex(lasts[at])}`}`)
    .join();
}

let css = '/* Written by `npm run fonts`. A page fetches only the parts whose letters it shows. */\n';
for (const { family, weight, declared } of FACES) {
  const name = family.toLowerCase().replace(' ', '-');
  const whole = (part: string): string => `@fontsource/${name}/files/${name}-${part}-${weight}-normal.woff2`;
  const subset = await subsetFont(
    await readFile(new URL(import.meta.resolve(whole('latin')))),
    COMMON.join(''),
    {
      targetFormat: 'woff2',
      noHinting: true,
      keepFeatures: ['kern', 'lnum'],
      preserveNameIds: LICENCE_NAME_IDS,
    },
  );
  await writeFile(`controller/fonts/${name}-${weight}.woff2`, subset);
  for (const [url, range] of [
    [whole('latin-ext'), `${rangeOf(RARE.filter((char) => !isInLatin(char)))},U+1e00-1eff`],
    [whole('latin'), rangeOf(RARE.filter(isInLatin))],
    [`./${name}-${weight}.woff2`, rangeOf(COMMON)],
  ])
    css += `@font-face{font-family:"${family}";font-weight:${declared};font-display:swap;src:url("${url}") format("woff2");unicode-range:${range}}\n`;
}
await writeFile('controller/fonts/fonts.css', css);
