/** Runs the bots on a thread of their own, so that no phone ever waits for one to think. */
import { Worker } from 'node:worker_threads';
import type { Move } from '../../src-shared/game';
import { fallbackMove, type Think, type ThinkRequest } from '../bots/request';

export interface Question {
  id: number;
  request: ThinkRequest;
}

export interface Reply {
  id: number;
  move: Move;
}

export interface Thinker {
  /** Resolves with a move whatever becomes of the thread. The seat must owe one. */
  think: Think;
  close(): Promise<void>;
}

interface ThinkerOptions {
  /** A thread that has not answered by then is taken to be stuck. It includes the time to start one. */
  lateMs?: number;
  onFault?(error: Error): void;
}

/** `workerFile` is the built worker.ts. The thread starts with the first question, and again after a fault. */
export function openThinker(workerFile: URL | string, options: ThinkerOptions = {}): Thinker {
  const { lateMs = 3000, onFault } = options;
  const waiting = new Map<number, (move?: Move) => void>();
  let worker: Worker | null = null;
  let asked = 0;
  let isClosed = false;

  async function stop(fault?: Error): Promise<void> {
    const stopping = worker;
    worker = null;
    for (const settle of waiting.values()) settle();
    if (fault) onFault?.(fault);
    await stopping?.terminate();
  }

  function start(): Worker {
    const started = new Worker(workerFile);
    const fail = (error: Error): void => {
      if (worker === started) void stop(error);
    };
    started.on('message', ({ id, move }: Reply) => waiting.get(id)?.(move));
    started.on('error', fail);
    started.on('exit', (code) => fail(new Error(`The bots' thread ended with code ${code}.`)));
    started.unref();
    return started;
  }

  function ask(request: ThinkRequest): Promise<Move | undefined> {
    return new Promise((resolve) => {
      const id = asked++;
      const timer = setTimeout(() => void stop(new Error(`A bot took over ${lateMs} ms.`)), lateMs);
      waiting.set(id, (move) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(move);
      });
      try {
        worker ??= start();
        worker.postMessage({ id, request } satisfies Question);
      } catch (cause) {
        void stop(new Error("The bots' thread could not be asked.", { cause }));
      }
    });
  }

  return {
    think: async (request) => (isClosed ? undefined : await ask(request)) ?? fallbackMove(request),
    close() {
      isClosed = true;
      return stop();
    },
  };
}
