/** The files that only Skrull writes. */
import * as z from 'zod/mini';
import { type DeviceNames, deviceNamesSchema } from '../club/devices';
import { type GameResult, gameResultSchema } from '../club/results';
import { type PartyRecord, partyRecordSchema } from '../party/model/party-record';
import { type DocumentKind, wholeOrNothing } from './document';
import { unchanged } from './format';
import type { LogKind } from './log-file';

const networkSchema = z.object({
  port: z.int().check(z.gte(1), z.lte(65535)),
  /** The host's own choice of address, if they made one. */
  picked: z.nullable(z.object({ address: z.string(), adapter: z.string() })),
});

/** Where phones found the party last time. */
export type NetworkRecord = z.infer<typeof networkSchema>;

export const PARTY: DocumentKind<PartyRecord> = {
  name: 'party',
  upgrades: [unchanged],
  mostBytes: 8_000_000,
  read: wholeOrNothing(partyRecordSchema),
};

export const NETWORK: DocumentKind<NetworkRecord> = {
  name: 'network',
  upgrades: [],
  mostBytes: 100_000,
  lenient: true,
  read: wholeOrNothing(networkSchema),
};

export const DEVICES: DocumentKind<DeviceNames> = {
  name: 'devices',
  upgrades: [],
  mostBytes: 1_000_000,
  read: wholeOrNothing(deviceNamesSchema),
};

export const CLUB: LogKind<GameResult> = { name: 'club', upgrades: [], schema: gameResultSchema };
