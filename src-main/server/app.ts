/** The Fastify app: guards, pages and the two transports. */
import fastify, { type FastifyInstance } from 'fastify';
import { guardConnections, guardRequests } from './guards';
import { serveLongPolls } from './long-poll';
import { type Pages, servePages } from './pages';
import { explainFailures } from './refusals';
import type { SessionOptions } from './session';
import { openSessions } from './sessions';
import { serveWebSockets } from './websocket';

/** No route has a JSON schema, and loading the default compilers would be a third of the start. */
function noCompiler(): never {
  throw new Error('Routes here take no JSON schemas');
}

export async function createApp(
  pages: Pages,
  options: SessionOptions,
  onPhonePage: (address: string, hasCode: boolean) => void,
): Promise<FastifyInstance> {
  const { limits, sayIn } = options;
  const app = fastify({
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true, ignoreDuplicateSlashes: true },
    schemaController: {
      compilersFactory: { buildValidator: () => noCompiler, buildSerializer: () => noCompiler },
    },
    forceCloseConnections: true,
    // A screen between two polls has yet to fetch its goodbye.
    return503OnClosing: false,
    connectionTimeout: 30_000,
    requestTimeout: 30_000,
    keepAliveTimeout: 10_000,
    bodyLimit: limits.messageBytes,
  });
  const sessions = openSessions(options);
  // The socket plugin's hooks come first: they close a refused upgrade, and say goodbye at quit.
  await serveWebSockets(app, sessions, limits);
  guardConnections(app, limits.connectionsPerAddress);
  guardRequests(app, sayIn);
  explainFailures(app, sayIn);
  serveLongPolls(app, sessions, limits);
  await servePages(app, pages, onPhonePage);
  return app;
}
