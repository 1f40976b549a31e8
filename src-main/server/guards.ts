/** What every request must pass, and the headers that every answer carries. */
import { isIP, type Socket } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Message, msg } from '../../src-shared/language/message';
import type { SayIn } from '../catalogues';
import { refuseRequest } from './refusals';

const HOST_HEADER = /^(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::\d{1,5})?$/;

/** No dot at all, or an ending that is reserved, or that home routers use and ICANN withholds (RFC 6762, G). */
const LOCAL_NAME =
  /^[^.]+$|\.(local|localhost|localdomain|internal|intranet|private|lan|home|corp|home\.arpa)$/;

/** A name that nobody on the internet can point at this computer. */
export const isLocalName = (name: string): boolean => isIP(name) !== 0 || LOCAL_NAME.test(name);

const isAsset = ({ routeOptions }: FastifyRequest): boolean => routeOptions.url === '/assets/*';

function refusalOf(host: string, request: FastifyRequest): Message | null {
  const { origin } = request.headers;
  const [, inBrackets, name = inBrackets] = HOST_HEADER.exec(host) ?? [];
  if (!name || !isLocalName(name)) return msg('Open Skrull by the address that the TV shows.');
  // A browser always names the page that opens a socket or posts. A client with no Origin is not a browser.
  if (origin === undefined || origin.toLowerCase() === `http://${host}`) return null;
  // Behind a proxy that changes Host, the page needs its scripts in order to show this refusal.
  if (isAsset(request)) return null;
  return msg(
    'Pages from elsewhere may not talk to Skrull. Open the address that the TV shows, with no proxy between.',
  );
}

/** Nothing here upgrades to https. Safari before 15.4 does not count `ws:` as 'self'. */
const policyFor = (host: string): string =>
  `default-src 'self'; connect-src 'self' ws://${host}; img-src 'self' data: blob:; media-src data:; ` +
  "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

export function guardRequests(app: FastifyInstance, sayIn: SayIn): void {
  app.addHook('onRequest', (request, reply, done) => {
    const host = request.headers.host?.toLowerCase() ?? '';
    const refusal = refusalOf(host, request);
    reply.header('x-content-type-options', 'nosniff');
    if (refusal) return refuseRequest(reply, 403, refusal, sayIn);
    // A policy governs a page, and does nothing on the scripts and pictures that the page loads.
    if (!isAsset(request))
      reply.header('content-security-policy', policyFor(host)).header('referrer-policy', 'same-origin');
    done();
  });
}

/** Keeps one device from using up the host's descriptors, and cuts whatever is left at quit. */
export function guardConnections(app: FastifyInstance, mostPerAddress: number): void {
  const byAddress = new Map<string | undefined, Set<Socket>>();
  app.server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress;
    const open = byAddress.get(address) ?? new Set();
    if (open.size >= mostPerAddress) return void socket.destroy();
    byAddress.set(address, open.add(socket));
    socket.on('close', () => {
      open.delete(socket);
      if (open.size === 0) byAddress.delete(address);
    });
  });
  app.addHook('preClose', async () => {
    for (const open of byAddress.values()) for (const socket of open) socket.destroy();
  });
}
