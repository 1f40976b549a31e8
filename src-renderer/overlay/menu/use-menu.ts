import { useLayoutEffect, useState } from 'preact/hooks';
import type { Place } from '../../../src-shared/menu/places';
import type { PartyView } from '../../../src-shared/party';
import { focusedIndex } from '../input/focus';
import { isCovering } from '../input/shortcuts';

export interface Menu {
  /** Null while the menu is closed. */
  place: Place | null;
  depth: number;
  /** The control that was lit when this page was left for another, or -1. */
  focus: number;
  /** The first row on show of each group's list, so that Back returns to that page of it. */
  firstRows: Map<number, number>;
  open(place: Place): void;
  back(): void;
  close(): void;
}

interface Step {
  place: Place;
  focus: number;
  firstRows: Menu['firstRows'];
}

export function useMenu(party: PartyView): Menu {
  const [trail, setTrail] = useState<Step[]>([]);
  const top = trail[trail.length - 1];

  // A forgotten menu must not hide a new game, a win, or what the host's phone puts on the TV.
  const putUp = isCovering(party.screen) ? party.screen : party.reel?.title;
  useLayoutEffect(() => setTrail([]), [party.game, party.stage, putUp]);

  function open(place: Place): void {
    const left = top ? [...trail.slice(0, -1), { ...top, focus: focusedIndex() }] : [];
    setTrail([...left, { place, focus: -1, firstRows: new Map() }]);
  }

  return {
    place: top?.place ?? null,
    depth: trail.length,
    focus: top?.focus ?? -1,
    firstRows: top?.firstRows ?? new Map(),
    open,
    back: () => setTrail((steps) => (steps[steps.length - 1] === top ? steps.slice(0, -1) : steps)),
    close: () => setTrail([]),
  };
}
