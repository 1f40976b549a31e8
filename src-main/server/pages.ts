/** The two built pages and their assets. Nothing else on the disk has a route. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { msg } from '../../src-shared/language/message';
import { codeIn } from '../../src-shared/party-code';
import { UserError } from '../user-error';
import { builtPath } from './built-files';

/** Anything else may be a code, however it was typed or pasted. The page itself asks again if it is wrong. */
const FILE_NAME = /\w\.\w{2,}$/;

export interface Pages {
  phone: string;
  table: string;
  folder: string;
  /** The pages name their assets by content, so this changes whenever any of them does. */
  release: string;
}

export function loadPages(folder = builtPath('renderer')): Pages {
  function read(source: string): string {
    const path = join(folder, source, 'index.html');
    if (!existsSync(path))
      throw new UserError(msg('The pages are not built (no {path}). Run: npm run build', { path }));
    return readFileSync(path, 'utf8');
  }
  const phone = read('controller');
  const table = read('src-renderer');
  const release = createHash('sha256').update(phone).update(table).digest('hex').slice(0, 12);
  const stamp = (html: string): string =>
    html.replace('</head>', `<meta name="skrull-release" content="${release}"></head>`);
  return { phone: stamp(phone), table: stamp(table), folder, release };
}

function sendPage(reply: FastifyReply, html: string): void {
  reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(html);
}

export async function servePages(
  app: FastifyInstance,
  pages: Pages,
  onPhonePage: (address: string, hasCode: boolean) => void,
): Promise<void> {
  await app.register(fastifyStatic, {
    root: resolve(pages.folder, 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    // Each is named by its content, so it is never asked about again, and these would only cost a phone bytes.
    etag: false,
    lastModified: false,
    acceptRanges: false,
    immutable: true,
    maxAge: '365d',
    decorateReply: false,
  });
  app.get('/table/:code?', (_request, reply) => sendPage(reply, pages.table));
  app.get<{ Params: { code?: string } }>('/:code?', ({ params: { code = '' }, ip }, reply) => {
    if (FILE_NAME.test(code)) return reply.callNotFound();
    onPhonePage(ip, codeIn(code) !== null);
    sendPage(reply, pages.phone);
  });
}
