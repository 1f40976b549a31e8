/** Finds what a careful eye would object to in the boxes of a phone screen. */
import type { Locator, Page } from '@playwright/test';
import { cornerFaults } from './corner-faults';
import { directionFaults } from './direction-faults';

export const PHONE_SIZES = {
  /** A 360 by 640 phone at 200%. */
  zoomed: { width: 180, height: 320 },
  small: { width: 320, height: 568 },
  android: { width: 360, height: 640 },
  smallSideways: { width: 568, height: 320 },
  /** A 667 by 375 phone, less its browser's toolbar. */
  sideways: { width: 667, height: 331 },
  tall: { width: 390, height: 750 },
  tablet: { width: 1024, height: 700 },
  // Last, since it is the size that a phone begins at.
  medium: { width: 375, height: 667 },
};

/** A screen has least room to spare just past each height at which crowded.css loosens. */
export const TIGHT_SIZES = [PHONE_SIZES.small, ...[621, 661, 821].map((height) => ({ width: 360, height }))];

/** One's own cards and the audience's prediction, unless a sheet is over them. */
export const ALWAYS_IN_SIGHT = '.page:not([hidden]) :is(.pile .disc, .audience .options button)';

export const CONTROLS = '.page:not([hidden]) .move button';
export const CARDS_AND_CONTROLS = `${ALWAYS_IN_SIGHT}, ${CONTROLS}`;

/** Runs in the page. */
function inspect() {
  const faults: string[] = [];
  const SLACK = 1;
  const said = (element: Element) =>
    `"${(element.ariaLabel || element.textContent || element.outerHTML).slice(0, 30)}"`;
  const seen = (selector: string) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, .toasts, .hover'),
    );
  const overlap = (first: Element, second: Element) => {
    const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  };

  // Buttons that stay in sight cover nothing once the screen is scrolled to its end.
  const [main] = seen('main');
  main.scrollTop = main.scrollHeight;

  for (const control of seen('button, input, select')) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 48 - SLACK) faults.push(`${said(control)} is ${width} by ${height}`);
  }

  const boxes = seen('button, input, select, h1, h2, p, li, small, legend, td, .name, .pile');
  for (const box of boxes) {
    const { left, right } = box.getBoundingClientRect();
    if (left < -SLACK || right > innerWidth + SLACK) faults.push(`${said(box)} leaves the screen`);
    // A badge hangs off its card by design, a crowded list may cut a name short, and a field scrolls.
    const mayOverflow = box.querySelector('.badge') || box.matches('.brief .name, .crowded .name, input');
    if (box.scrollWidth > box.clientWidth + SLACK && !mayOverflow) {
      faults.push(`${said(box)} overflows its box`);
    }
  }

  // What has scrolled out of one pane does not overlap the next.
  const paneOf = (element: Element) => element.closest('.sheet-body, .banners, main');
  for (const [index, first] of boxes.entries()) {
    for (const second of boxes.slice(index + 1)) {
      if (first.contains(second) || paneOf(first) !== paneOf(second)) continue;
      if (overlap(first, second) > 2) faults.push(`${said(first)} overlaps ${said(second)}`);
    }
  }

  for (const count of seen('.seat small')) {
    if (overlap(count, count.closest('.seat').querySelector('.disc')) > SLACK)
      faults.push(`${said(count)} is under its emblem`);
  }

  for (const field of seen('textarea')) {
    if (field.scrollHeight > field.clientHeight + SLACK) faults.push('A field hides some of its lines');
  }

  const badges = seen('.badge');
  for (const [index, badge] of badges.entries()) {
    const { left, right } = badge.getBoundingClientRect();
    if (left < 0 || right > innerWidth) faults.push(`${said(badge)} leaves the screen`);
    for (const other of badges.slice(index + 1).filter((other) => overlap(badge, other) > SLACK))
      faults.push(`${said(badge)} overlaps ${said(other)}`);
  }

  main.scrollTop = 0;
  return { faults, scroll: main.scrollHeight - main.clientHeight };
}

/** Runs in the page. A tapped button is drawn smaller for a moment after the finger lifts. */
const areButtonsAtRest = () =>
  [...document.querySelectorAll('button:enabled')].every(
    (button) =>
      !button.matches(':active') && !button.getAnimations().some((each) => each instanceof CSSTransition),
  );

/** Runs in the page. A game's ending counts its rows again in the frame after a change. */
const endingFitted = () => document.querySelector('.over') && new Promise(requestAnimationFrame);

/** `scroll` is how many pixels of the screen are below the fold. A sheet's own list does not count. */
export async function inspectLayout(page: Page) {
  await page.waitForFunction(areButtonsAtRest);
  await page.evaluate(endingFitted);
  const { faults, scroll } = await page.evaluate(inspect);
  for (const find of [cornerFaults, directionFaults]) faults.push(...(await page.evaluate(find)));
  return { faults, scroll };
}

/** The row that each part lies in, counted from 0. */
export async function rowsOf(parts: Locator) {
  const tops = await parts.evaluateAll((all) => all.map((part) => part.offsetTop));
  return tops.map((top) => [...new Set(tops)].indexOf(top));
}

/** The elements whose lower edge is behind something else, or off the screen. */
export const outOfSight = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, width, bottom } = element.getBoundingClientRect();
        return !element.contains(document.elementFromPoint(x + width / 2, bottom - 4));
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );

/** The words that a line ends in the middle of. */
export const brokenWords = (page: Page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest('.unseen')) continue;
      // A name of fourteen capitals may break anywhere.
      for (const { 0: word, index } of node.textContent.matchAll(/\p{Lu}?[\p{Ll}]{2,}/gu)) {
        const letters = document.createRange();
        letters.setStart(node, index);
        letters.setEnd(node, index + word.length);
        if (new Set([...letters.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });

/**
 * In the pseudo-locale every word of a message ends in "ñ". Gives the words on the page that do not, spoken
 * ones included, apart from those in `typed`.
 */
export async function untranslatedWords(page: Page, typed: string[]) {
  const texts = await page.evaluate(() => {
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      if (!parentElement.closest('noscript, [translate=no]')) found.push(textContent);
    }
    for (const name of ['aria-label', 'title', 'alt', 'placeholder']) {
      for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
    }
    return found;
  });
  const wordsOf = (text) => text.match(/\p{L}+/gu) ?? [];
  // Intl, and no catalogue, joins a list.
  const allowed = new Set([...typed.flatMap(wordsOf), 'and']);
  return [...new Set(texts.flatMap(wordsOf).filter((word) => !word.endsWith('ñ') && !allowed.has(word)))];
}
