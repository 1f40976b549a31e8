/**
 * `/poll`: the transport for a screen whose socket does not get through. Every answer is a whole response,
 * since whatever blocks sockets may also hold back a stream. docs/protocol.md has the format.
 */
import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import type { PollRequest } from '../../src-shared/polling';
import type { Limits } from './limits';
import { createMailbox, type Mailbox } from './mailbox';
import type { Session } from './session';
import type { Sessions } from './sessions';

/** Well above the people whom one phone can carry. */
const MOST_LINKS = 32;

const count = z.int().check(z.gte(0));
const requestSchema = z
  .array(z.object({ link: z.string(), received: count, from: count, messages: z.array(z.string()) }))
  .check(z.minLength(1), z.maxLength(MOST_LINKS));

interface PolledLink {
  mailbox: Mailbox;
  session: Session;
  /** How many of the screen's messages have been handled. */
  received: number;
}

/** A request repeats every message that is not yet confirmed, and a browser may repeat a request. */
function takeMessages(link: PolledLink, { from, messages }: PollRequest[number], mostBytes: number): void {
  for (const text of messages.slice(Math.max(0, link.received - from))) {
    const data = Buffer.from(text);
    if (from > link.received || data.length > mostBytes) link.mailbox.close();
    link.received++;
    link.session.receive(data, false);
  }
}

/** One entry of a `PollAnswer`. The messages are JSON already, so it is put together as text. */
function answerFor(link: PolledLink | undefined): string {
  if (!link) return '{"received":0,"from":0,"messages":[],"closed":true}';
  const { from, messages } = link.mailbox.contents();
  const closed = !link.mailbox.isOpen();
  return `{"received":${link.received},"from":${from},"messages":[${messages.join()}],"closed":${closed}}`;
}

/** Returns what to call when the request should be answered. */
function hold(reply: FastifyReply, links: (PolledLink | undefined)[]): () => void {
  let isDue = false;
  function release(isLost: boolean): void {
    for (const link of links) link?.mailbox.stopWaiting(answerSoon, isLost);
  }
  function answer(): void {
    release(false);
    reply.type('application/json').send(`[${links.map(answerFor).join()}]`);
  }
  /** Waits for the rest of this turn, so that all that one move causes goes in one answer. */
  function answerSoon(): void {
    if (!isDue) setImmediate(answer);
    isDue = true;
  }
  reply.raw.once('close', () => release(true));
  return answerSoon;
}

export function serveLongPolls(app: FastifyInstance, sessions: Sessions, limits: Limits): void {
  const links = new Map<string, PolledLink>();

  app.post('/poll/open', ({ ip }, reply) => {
    // A page that was given a link would go on to fetch scripts from a host that is about to vanish.
    if (sessions.isClosing()) return void reply.code(503).send();
    // Whoever has the id has the link, as if they held its socket.
    const id = randomUUID();
    const mailbox = createMailbox(() => {
      links.delete(id);
      session.end();
    });
    const session = sessions.open(mailbox, ip);
    links.set(id, { mailbox, session, received: 0 });
    reply.send({ link: id });
  });

  // Quoting a message as a string can double its length.
  app.post('/poll', { bodyLimit: 2 * limits.frameBytes }, ({ body }, reply) => {
    const request = requestSchema.safeParse(body).data;
    if (!request) return void reply.send(Object.assign(new Error('Not a poll'), { statusCode: 400 }));
    const asked = request.map(({ link }) => links.get(link));
    // One link named many times would multiply the answer.
    const unique = asked.map((link, index) => (asked.indexOf(link) === index ? link : undefined));
    const answerSoon = hold(reply, unique);
    for (const [index, entry] of request.entries()) {
      const link = unique[index];
      if (!link) {
        answerSoon();
        continue;
      }
      link.session.heard();
      link.mailbox.wait(entry.received, answerSoon);
      takeMessages(link, entry, limits.frameBytes);
    }
  });
}
