/** The built TV page, read for what Chromium 79 lacks. No such browser runs in the tests. */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';
import postcss from 'postcss';
import { expect, test } from 'vitest';

const PAGES = resolve(import.meta.dirname, '../../out/renderer');

const NEW_SYNTAX = [
  'OptionalMemberExpression',
  'OptionalCallExpression',
  'ClassPrivateMethod',
  'StaticBlock',
];
const NEW_OPERATORS = ['??', '??=', '||=', '&&='];
const NEW_METHODS =
  /^(at|findLast|findLastIndex|replaceAll|replaceChildren|toSorted|toReversed|toSpliced|hasOwn|groupBy|any|withResolvers|throwIfAborted|roundRect|createConicGradient|randomUUID|checkVisibility|getAnimations)$/;
const NEW_NAMES = /^(structuredClone|WeakRef|AggregateError|DisplayNames|dateStyle|timeStyle)$/;

function tooNewIn(script) {
  const found = new Set();
  traverseFast(parse(script, { sourceType: 'module' }), (node) => {
    if (NEW_SYNTAX.includes(node.type)) found.add(node.type);
    if (NEW_OPERATORS.includes(node.operator)) found.add(node.operator);
    if (NEW_METHODS.test(node.callee?.property?.name)) found.add(node.callee.property.name);
    if (node.type === 'Identifier' && NEW_NAMES.test(node.name)) found.add(node.name);
  });
  return [...found];
}

const NEW_SELECTORS = /:(is|where|has|dir)\(|:focus-visible|:not\([^)]*[, ]/;
const NEW_PROPERTIES =
  /^(inset.*|aspect-ratio|translate|scale|rotate|container.*|(margin|padding|border)-(inline|block)|border-(start|end)-.*)$/;
const NEW_VALUES = /\d[dsl]v[hw]\b|color-mix|oklch|\bclip\b/;

function tooNewInStyles(css) {
  const found = [];
  postcss.parse(css).walkDecls(({ prop, value, parent }) => {
    // Only a grid has gaps, so a rule that sets one must not be for a flex box.
    const isFlexGap =
      /gap$/.test(prop) &&
      value !== 'normal' &&
      parent.some((other) => other.prop === 'display' && /flex/.test(other.value));
    const isNew = NEW_PROPERTIES.test(prop) || NEW_VALUES.test(value) || NEW_SELECTORS.test(parent.selector);
    if (isFlexGap || isNew) found.push(`${parent.selector} { ${prop} }`);
  });
  return found;
}

/** The page's scripts or styles, with those that they fetch later. */
function builtTexts(extension) {
  const found = new Set([join(PAGES, 'src-renderer/index.html')]);
  for (const file of found) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(
      /(?:assets|[`'"]\.)\/([\w-]+\.(?:js|css))\b/g,
    )) {
      found.add(join(PAGES, 'assets', name));
    }
  }
  const files = [...found].filter((file) => file.endsWith(extension));
  expect(files).not.toEqual([]);
  return files.map((file) => readFileSync(file, 'utf8'));
}

test('the scripts use nothing that came later', () => {
  expect(builtTexts('.js').flatMap(tooNewIn)).toEqual([]);
});

test('the styles use nothing that came later, and hide the notice only where `min()` works', () => {
  const styles = builtTexts('.css');
  expect(styles.flatMap(tooNewInStyles)).toEqual([]);
  expect(styles.join('')).toMatch(/@supports ?\(width: ?min\([^{]*\{#too-old\{display:none/);
});

test('the checks notice what is too new', () => {
  expect(tooNewIn('a?.b; c ??= [].at(-1); new Intl.DisplayNames()')).toHaveLength(4);
  expect(
    tooNewInStyles('a { display: flex; gap: 1px; inset: 0 } :is(b) { top: 0 } i { display: grid; gap: 1px }'),
  ).toHaveLength(3);
});
