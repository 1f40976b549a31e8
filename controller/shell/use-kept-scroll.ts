import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const scrolled = new WeakMap<object, number>();

/** Gives the ref for a box that scrolls. New `contents` start at the top, and earlier ones where they were left. */
export function useKeptScroll(contents: object | null | undefined): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !contents) return undefined;
    element.scrollTop = scrolled.get(contents) ?? 0;
    return () => scrolled.set(contents, element.scrollTop);
  }, [contents]);
  return box;
}
