import type { Counts, StackEnd } from '../../src-shared/game';
import { heightOf, type Pile } from './piles';
import type { Way } from './terms';

/** A pile that is flipped in thought, card by card. It copies nothing, since bots spend most time here. */
export class Peeling {
  height: number;
  private bottom = 0;
  private readonly weights: number[] = [];

  constructor(private readonly pile: Pile) {
    this.height = heightOf(pile);
    for (const { weight } of pile) this.weights.push(weight);
  }

  private depthAt(end: StackEnd): number {
    return end === 'top' ? this.bottom + this.height - 1 : this.bottom;
  }

  chancesAt(end: StackEnd): Counts {
    const { pile, weights } = this;
    const depth = this.depthAt(end);
    const chances = { rose: 0, skull: 0, dud: 0 };
    for (let at = 0; at < weights.length; at++) {
      const card = pile[at]?.cards[depth];
      const weight = weights[at] as number;
      if (card === 'rose') chances.rose += weight;
      else if (card === 'skull') chances.skull += weight;
      else chances.dud += weight;
    }
    return chances;
  }

  /** Takes a card off, given that it did not lose. Nothing is left of a pile in which it must. */
  survive({ from, means }: Way): void {
    const { pile, weights } = this;
    const depth = this.depthAt(from);
    let total = 0;
    for (let at = 0; at < weights.length; at++) {
      const card = pile[at]?.cards[depth];
      const meaning = card === 'rose' ? means.rose : card === 'skull' ? means.skull : means.dud;
      if (meaning === 'skull') weights[at] = 0;
      else total += weights[at] as number;
    }
    for (let at = 0; at < weights.length; at++) (weights[at] as number) /= total;
    this.height = total > 0 ? this.height - 1 : 0;
    if (from === 'bottom') this.bottom++;
  }
}
