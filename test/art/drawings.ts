import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { cardBackSvg, cardFaceSvg } from '../../src-shared/art/cards';
import { emblemSvg } from '../../src-shared/art/emblems';
import { CARDS } from '../../src-shared/game';
import { EMBLEMS } from '../../src-shared/party';

function filesIn(folder) {
  const directory = resolve(import.meta.dirname, '../..', folder);
  return Object.fromEntries(
    readdirSync(directory)
      .filter((file) => file.endsWith('.svg'))
      .map((file) => [basename(file, '.svg'), readFileSync(resolve(directory, file), 'utf8')]),
  );
}

const drawn = (names, draw) => Object.fromEntries(names.map((name) => [name, draw(name)]));

/** Every drawing's SVG text, by family and name. */
export const DRAWINGS = {
  faces: drawn(CARDS, cardFaceSvg),
  backs: drawn(EMBLEMS, cardBackSvg),
  emblems: drawn(EMBLEMS, emblemSvg),
  rules: filesIn('src-shared/art/rules'),
  house: filesIn('src-shared/art/house'),
  reactions: filesIn('src-shared/art/reactions'),
  icons: { ...filesIn('src-shared/art'), ...filesIn('build') },
};
