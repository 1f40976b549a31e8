/** The bots' thread. The build makes this file out/main/bot-worker.js. */
import { parentPort } from 'node:worker_threads';
import { answer } from '../bots/request';
import type { Question, Reply } from './thinker';

parentPort?.on('message', ({ id, request }: Question) => {
  parentPort?.postMessage({ id, move: answer(request) } satisfies Reply);
});
