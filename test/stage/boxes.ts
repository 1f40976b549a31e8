/** Boxes that only touch do not overlap; this allows for rounding too. */
const SLACK = 0.5;

export const overlap = (one, other) =>
  one.x + one.w - SLACK > other.x &&
  other.x + other.w - SLACK > one.x &&
  one.y + one.h - SLACK > other.y &&
  other.y + other.h - SLACK > one.y;

const isInSafeArea = ({ x, y, w, h }, size) =>
  x + SLACK >= size.w * 0.05 &&
  y + SLACK >= size.h * 0.05 &&
  x + w - SLACK <= size.w * 0.95 &&
  y + h - SLACK <= size.h * 0.95;

/** Names each item outside the safe area, and each overlapping pair that `mayOverlap` does not excuse. */
export function faultsOf(items, size, mayOverlap = (_one, _other) => false) {
  return items.flatMap((item, index) => [
    ...(isInSafeArea(item.box, size) ? [] : [`${item.id} leaves the safe area`]),
    ...items
      .slice(index + 1)
      .filter((other) => overlap(item.box, other.box) && !mayOverlap(item, other))
      .map((other) => `${item.id} overlaps ${other.id}`),
  ]);
}
