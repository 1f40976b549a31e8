import type { Card, Mode } from '../game';

export const CARD_NAMES: Record<Card, string> = { rose: 'Rose', skull: 'Skull', dud: 'Dud' };
export const MODE_NAMES: Record<Mode, string> = { skrull: 'Skrull', classic: 'Classic Skull' };

export { isolate } from '../language/say';

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "Ana", "Ana and Bo", "Ana, Bo and Chidi". */
export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}`;
}
