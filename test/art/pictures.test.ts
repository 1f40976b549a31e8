import { expect, test } from 'vitest';
import * as registry from '../../src-main/game/rule-cards/registry';
import { rulePicture } from '../../src-shared/art/pictures';
import { reactionPicture } from '../../src-shared/art/reaction-pictures';
import { REACTIONS } from '../../src-shared/party';
import { DRAWINGS } from './drawings';

const fallback = rulePicture('default');
const everyDrawing = Object.entries(DRAWINGS).flatMap(([family, drawings]) =>
  Object.entries(drawings).map(([name, svg]) => [`${family}/${name}`, svg]),
);

test('every rule picture is named after a card, which gets it', () => {
  const illustrated = Object.values(registry)
    .map(({ id }) => id)
    .filter((id) => rulePicture(id) !== fallback);
  expect([...illustrated, 'default'].sort()).toEqual(Object.keys(DRAWINGS.rules).sort());
  expect(new Set(illustrated.map(rulePicture)).size).toBeGreaterThanOrEqual(24);
});

test.each(['not-drawn-yet', 'constructor', ''])('a card called "%s" gets the default picture', (id) => {
  expect(rulePicture(id)).toBe(fallback);
});

test('every reaction has a picture of its own', () => {
  expect(new Set([fallback, ...REACTIONS.map(reactionPicture)]).size).toBe(REACTIONS.length + 1);
});

test('every drawing is a sized square that needs no font, filter, style or other file', () => {
  for (const [name, svg] of everyDrawing) {
    expect(svg, name).toMatch(/^<svg [^>]*width="(\d+)" height="\1"/);
    expect(svg, name).not.toMatch(/<(text|filter|image|script|style)|style=|href="[^#]|NaN|undefined/);
    for (const [, id] of svg.matchAll(/(?:href="|url\()#([\w-]+)/g))
      expect(svg, name).toContain(`id="${id}"`);
  }
});
