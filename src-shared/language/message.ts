/** Words as data: a message is put into a language only when a screen or a socket needs it. */

/**
 * A string is users' own text or a `select` key, and is never translated. An array is a list in a sentence,
 * "A and B", and `items` is one that stands apart, "A, B".
 */
export type Value = string | number | Message | readonly Words[] | { items: readonly Words[] };
export type Values = Record<string, Value>;

export interface Message {
  /** The English, in ICU MessageFormat. The pages' build swaps it for a short key. */
  text: string;
  values?: Values;
}

/** A string stays as it is: it is something that a user typed, such as a house card's name. */
export type Words = Message | string;

export type Say = (words: Words) => string;

/** `text` must be one string literal, since the catalogues are extracted from these calls. */
export const msg = (text: string, values?: Values): Message => (values ? { text, values } : { text });
