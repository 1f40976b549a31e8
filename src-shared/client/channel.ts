/** One connection to the host, over either transport. It delivers in order, or closes. */
import type { ServerMessage } from '../protocol';

export interface Channel {
  send(text: string): void;
  /** Its events stop at once. */
  close(): void;
}

export interface ChannelEvents {
  onMessage(message: ServerMessage): void;
  onClose(): void;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Pick<Response, 'status' | 'text'>>;
