/**
 * Runs in the page. A `bdi` takes the direction of its text, and so do its margins and alignment. Lists those
 * that run against the page, and so stand differently from the names around them.
 */
export function directionFaults() {
  return [...document.querySelectorAll('bdi')].flatMap((element) => {
    const style = getComputedStyle(element);
    if (style.direction === getComputedStyle(element.parentElement).direction) return [];
    const text = document.createRange();
    text.selectNodeContents(element);
    const { width, height } = text.getBoundingClientRect();
    const isOneLine = height < 2 * Number.parseFloat(style.fontSize);
    const room = element.clientWidth - 2 * Number.parseFloat(style.paddingLeft) - width;
    const { textContent } = element;
    return [
      /\u2068/.test(textContent) && 'A name has turned its sentence round',
      (style.marginLeft !== style.marginRight || style.paddingLeft !== style.paddingRight) &&
        'Its gap is on the wrong side',
      style.textAlign === 'start' && isOneLine && room > 4 && 'Aligned to the wrong side',
    ].flatMap((fault) => (fault ? `${fault}: ${textContent}` : []));
  });
}
