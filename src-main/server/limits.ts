/** What one device may ask of the host. docs/contributing/reliability.md says what happens past each. */
export const LIMITS = {
  /** A longer message is refused, with a reason. */
  messageBytes: 4096,
  /** The same for `import-cards`, which carries a file. */
  importBytes: 220 * 1024,
  /** A longer one is not even read: the link closes, and a socket's status is 1009. */
  frameBytes: 256 * 1024,
  /** Moves and pings on one socket. A move that is not owed costs the host almost nothing. */
  moves: { burst: 2000, perSecond: 1000 },
  /** All else on one socket, since it may be saved and then sent to everyone. */
  commands: { burst: 100, perSecond: 50 },
  /** Messages refused as too fast, before the socket is closed. */
  excess: { burst: 500, perSecond: 50 },
  /** From one address. */
  wrongCodes: { burst: 20, perSecond: 1 / 3 },
  /** Links over either transport. Each person on a phone has one. */
  sockets: 1000,
  socketsPerAddress: 400,
  /** TCP connections of every kind. A browser opens up to six to load a page. */
  connectionsPerAddress: 2000,
  /** Sent to a socket and not yet taken. */
  bufferedBytes: 2 * 1024 * 1024,
  /** Time is counted in pulses that really ran, so a computer that slept drops nobody on waking. */
  pulseMs: 3000,
  pulsesToHello: 4,
  silentPulses: 4,
};

export type Limits = typeof LIMITS;
