import type { Card, Mode } from '../game';
import { type Message, msg } from '../language/message';

const CARDS: Record<Card, Message> = { rose: msg('Rose'), skull: msg('Skull'), dud: msg('Dud') };
const MODES: Record<Mode, Message> = { skrull: msg('Skrull'), classic: msg('Classic Skull') };

/** For a label. Inside a sentence use `select`, since the words around it change in other languages. */
export const cardName = (card: Card): Message => CARDS[card];
export const modeName = (mode: Mode): Message => MODES[mode];

/** @public Released, so it stays. */
export const CARD_NAMES: Record<Card, string> = { rose: 'Rose', skull: 'Skull', dud: 'Dud' };
/** @public Released, so it stays. */
export const MODE_NAMES: Record<Mode, string> = { skrull: 'Skrull', classic: 'Classic Skull' };

export { isolate } from '../language/say';

/** @public Released, so it stays. */
export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "Ana", "Ana and Bo", "Ana, Bo and Chidi". */
export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}`;
}
