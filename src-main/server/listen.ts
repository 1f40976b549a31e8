/** Finds a port, preferring the one that phones used last time so that they come back by themselves. */
import { type Message, msg } from '../../src-shared/language/message';
import { errorCode } from '../storage/disk';
import { UserError } from '../user-error';

const DEFAULT_PORT = 7575;
const ANY_PORT = 0;
/** Windows reserves ports in runs of some hundreds. */
const PORTS_TRIED = 1000;

const PORT_FAULTS: Record<string, (port: string) => Message> = {
  EADDRINUSE: (port) =>
    msg('Port {port} is in use by another program. Choose another, or leave out --port.', { port }),
  EACCES: (port) =>
    msg('Port {port} is reserved by the system. Choose another, or leave out --port.', { port }),
};

function portsToTry(asked: number | undefined, last: number | undefined): number[] {
  if (asked === ANY_PORT) return last ? [last, ANY_PORT] : [ANY_PORT];
  if (asked !== undefined) return [asked];
  const run = Array.from({ length: PORTS_TRIED }, (_, step) => (last ?? DEFAULT_PORT) + step);
  return [...run.filter((port) => port <= 65535), ANY_PORT];
}

export async function listenOnFreePort(
  listen: (port: number) => Promise<unknown>,
  { host, asked, last }: { host: string; asked?: number; last?: number },
): Promise<void> {
  for (const port of portsToTry(asked, last)) {
    try {
      await listen(port);
      return;
    } catch (error) {
      const code = errorCode(error);
      if (code === 'EADDRNOTAVAIL') {
        throw new UserError(msg("{host} is not one of this computer's addresses.", { host }));
      }
      const fault = PORT_FAULTS[code];
      if (!fault) throw new UserError(msg('Skrull cannot listen on {host} ({code}).', { host, code }));
      if (asked) throw new UserError(fault(String(asked)));
    }
  }
  throw new UserError(msg('Skrull found no port that it may use on {host}.', { host }));
}
