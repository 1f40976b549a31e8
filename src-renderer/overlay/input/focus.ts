/** Keeps one control lit, for the keyboard and the mouse alike. */
import { useLayoutEffect } from 'preact/hooks';
import { type Box, COLUMN, type Direction, neighbour } from './spatial';

const CONTROL = 'button, input';
const USABLE = 'button:not([aria-disabled]), input';

const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(CONTROL)];

/** -1 when no control has the focus. */
export const focusedIndex = (): number => controls().indexOf(document.activeElement as HTMLElement);

export const isTextField = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && target.type !== 'range';

export function moveFocus(direction: Direction): void {
  const all = controls();
  const columns: (Element | null)[] = [null, ...document.querySelectorAll(COLUMN)];
  const boxes = all.map((control): Box => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return { left, right, top, bottom, column: columns.indexOf(control.closest(COLUMN)) };
  });
  const from = boxes[focusedIndex()];
  const next = from ? neighbour(from, boxes, direction) : 0;
  if (next !== null) all[next]?.focus();
}

export function focusUnderPointer({ target, movementX, movementY }: PointerEvent): void {
  // A pointer at rest must not undo the keyboard, nor a nudged one interrupt typing.
  if ((movementX === 0 && movementY === 0) || isTextField(document.activeElement)) return;
  const control = (target as Element).closest<HTMLElement>(CONTROL);
  if (!isTextField(control)) control?.focus();
}

/** Whenever a sheet is up with nothing lit, lights the `remembered` control, or else the sheet's first. */
export function useFocusKeeper(remembered: number): void {
  useLayoutEffect(() => {
    const sheet = document.querySelector('.sheet');
    if (!sheet || focusedIndex() >= 0) return;
    const choices = [
      controls()[remembered],
      sheet.querySelector<HTMLElement>('[data-first]'),
      sheet.querySelector('.sheet-body')?.querySelector<HTMLElement>(USABLE),
      sheet.querySelector<HTMLElement>(USABLE),
    ];
    choices.find((control) => control && sheet.contains(control))?.focus();
  });
}
