/** Runs in the page. Finds words that run into a button's round corners, which its box alone does not show. */
export function cornerFaults() {
  const CLEAR = 'rgba(0, 0, 0, 0)';
  const faults: string[] = [];
  for (const button of document.querySelectorAll('button')) {
    const style = getComputedStyle(button);
    const border = style.borderTopColor === CLEAR ? 0 : button.clientTop;
    const isDrawn = border > 0 || style.backgroundImage !== 'none' || style.backgroundColor !== CLEAR;
    if (!isDrawn || !button.checkVisibility({ visibilityProperty: true })) continue;
    const box = button.getBoundingClientRect();
    const radius = Math.min(Number.parseFloat(style.borderTopLeftRadius), box.width / 2, box.height / 2);
    const walker = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      if (parentElement.closest('.unseen, .badge')) continue;
      // Capitals fill about this much of a line, either side of its middle.
      const reach = 0.35 * Number.parseFloat(getComputedStyle(parentElement).fontSize);
      // A name that is cut short ends with its own box.
      const own = (parentElement.closest('.name') ?? button).getBoundingClientRect();
      const words = document.createRange();
      words.selectNodeContents(walker.currentNode);
      for (const line of words.getClientRects()) {
        const [left, right] = [Math.max(line.left, own.left), Math.min(line.right, own.right)];
        const middle = line.top + line.height / 2;
        const across = radius - Math.min(left - box.left, box.right - right);
        const down = radius + reach - Math.min(middle - box.top, box.bottom - middle);
        if (across > 0 && down > 0 && Math.hypot(across, down) > radius - border)
          faults.push(`"${textContent}" runs into its button's corner`);
      }
    }
  }
  return faults;
}
