/** Runs in the page: lists whatever in the overlay is too small, cut off, outside the safe area or overlapping. */
export function layoutFaults() {
  const { innerWidth: width, innerHeight: height } = window;
  const overlay = document.getElementById('overlay');
  const faults = [];
  const within = (box, outer) =>
    box.left > outer.left - 1 &&
    box.right < outer.right + 1 &&
    box.top > outer.top - 1 &&
    box.bottom < outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  // Chromium 79 has no gaps in a flex box, and no grid in a button.
  for (const element of overlay.querySelectorAll('*')) {
    const { display, gap } = getComputedStyle(element);
    const isNew = display.includes('flex')
      ? gap !== 'normal'
      : display.includes('grid') && element.matches('button');
    if (isNew) faults.push(`Too new for old TVs: ${element.className}`);
  }

  for (const row of overlay.querySelectorAll('.explained')) {
    const tops = [...row.querySelectorAll('.name')].map((name) => name.getBoundingClientRect().top);
    if (Math.max(...tops) - Math.min(...tops) > 1) faults.push(`Titles not level: ${row.textContent}`);
  }

  const pieces = [...overlay.querySelectorAll('button, input, img, .panel, .paper')].map((element) => ({
    element,
    box: element.getBoundingClientRect(),
    name: element.ariaLabel ?? (element.textContent || element.tagName),
  }));
  const texts = document.createTreeWalker(overlay, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, textContent: name } = texts.currentNode;
    // A long house card's name is cut short on its tile, by design.
    if (!name.trim() || (element.matches('.rule bdi') && name.length > 20)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 27.9 * Math.min(width / 1920, height / 1080)) faults.push(`Too small: ${name}`);
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters, and may touch the next line's.
    const lines = [...range.getClientRects()];
    for (const { 0: word, index } of name.matchAll(/\p{Script=Latin}{2,}/gu)) {
      const letters = document.createRange();
      letters.setStart(texts.currentNode, index);
      letters.setEnd(texts.currentNode, index + word.length);
      // A name of fourteen capitals may break anywhere.
      if (letters.getClientRects().length > 1 && word !== word.toUpperCase())
        faults.push(`Broken in two: ${word}`);
    }
    for (const { left, right, top, bottom } of lines) {
      const middle = (top + bottom) / 2;
      pieces.push({
        element,
        name,
        isText: true,
        box: { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 },
      });
    }
  }

  const layerOf = ({ element }) => element.closest('.refusal, .offline');
  const holds = (outer, inner) => !outer.isText && outer.element.contains(inner.element);
  for (const [index, piece] of pieces.entries()) {
    const { element, box, name } = piece;
    const margin = element.closest('.edge') ? 0 : height * 0.05;
    const safe = { left: width * 0.05, right: width * 0.95, top: margin, bottom: height - margin };
    if (!within(box, safe)) faults.push(`Outside the safe area: ${name}`);
    for (const other of pieces.slice(0, index)) {
      const fan = element.closest('.fan');
      if (element.closest('.plot') && other.element.closest('.plot')) continue;
      if (layerOf(piece) !== layerOf(other) || fan?.contains(other.element)) continue;
      if (holds(other, piece)) {
        if (!within(box, other.box)) faults.push(`Spills out of its box: ${name}`);
      } else if (overlap(box, other.box)) faults.push(`Overlap: ${name} and ${other.name}`);
    }
  }
  return faults;
}
