/** A request that is refused is told why, as plain text in its browser's language. */
import type { FastifyInstance, FastifyReply } from 'fastify';
import { type Message, msg } from '../../src-shared/language/message';
import type { SayIn } from '../catalogues';

const NOT_FOUND = msg('There is nothing here. Scan the QR code, or type the address that the TV shows.');

export function refuseRequest(reply: FastifyReply, status: number, reason: Message, sayIn: SayIn): void {
  const [firstChoice] = reply.request.headers['accept-language']?.split(/[,;]/) ?? [];
  reply.code(status).type('text/plain; charset=utf-8').send(sayIn(firstChoice)(reason));
}

export function explainFailures(app: FastifyInstance, sayIn: SayIn): void {
  app.setNotFoundHandler((_request, reply) => refuseRequest(reply, 404, NOT_FOUND, sayIn));
  // The default handler would repeat the error's message, which can name a path on this computer.
  app.setErrorHandler(({ statusCode = 500 }: { statusCode?: number }, { method }, reply) => {
    const unread = msg('That request is too long, or not in the form that Skrull expects.');
    refuseRequest(reply, statusCode, method === 'POST' ? unread : NOT_FOUND, sayIn);
  });
}
