import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../src-shared/menu/places';

/** A place is one object for as long as it is among the open sheets. */
const scrolled = new WeakMap<Place, number>();

/** Gives the ref for a page's body. A new page starts at its top, and Back returns to where one was left. */
export function useKeptScroll(place: Place, isFilled: boolean): RefObject<HTMLDivElement> {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = body.current;
    if (!element || !isFilled) return undefined;
    element.scrollTop = scrolled.get(place) ?? 0;
    return () => scrolled.set(place, element.scrollTop);
  }, [place, isFilled]);
  return body;
}
