/** The envelope of `/poll`, which carries the same messages as `/ws`. Both sides count them from 0. */
import type { ServerMessage } from './protocol';

interface Batch<Item> {
  /** How many of the other side's messages have arrived. */
  received: number;
  /** How many of this side's messages came before these. */
  from: number;
  /** Every message that the other side has not confirmed. */
  messages: Item[];
}

/** One entry for each link that the page has open. Each message is the text that a socket would carry. */
export type PollRequest = (Batch<string> & { link: string })[];

/** The same links, in the same order. */
export type PollAnswer = (Batch<ServerMessage> & { closed: boolean })[];
