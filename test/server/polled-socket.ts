/** `/poll` spoken as docs/protocol.md describes it, with the face of a `ws` socket. */
import { EventEmitter } from 'node:events';
import { plainFetch } from '../support/plain-fetch';

export async function post(url, body, { headers, signal } = {}) {
  const json = body !== undefined && { 'content-type': 'application/json' };
  const init = { method: 'POST', headers: { ...json, ...headers }, body: JSON.stringify(body), signal };
  const response = await plainFetch(url, init);
  if (response.status !== 200) throw new Error(`${response.status}: ${await response.text()}`);
  return JSON.parse(await response.text());
}

export class PolledSocket extends EventEmitter {
  entry = { link: '', received: 0, from: 0, messages: [] };
  requests = new Set();
  isOpen = true;
  isDue = false;

  constructor(socketUrl, { origin, headers }) {
    super();
    this.url = socketUrl.replace('ws:', 'http:').replace('/ws', '/poll');
    this.headers = { ...headers, ...(origin && { origin }) };
    post(`${this.url}/open`, undefined, this).then(
      ({ link }) => {
        this.entry.link = link;
        this.emit('open');
        this.poll();
      },
      (error) => this.emit('error', error),
    );
  }

  async poll() {
    this.isDue = false;
    const { entry, headers, requests } = this;
    const request = new AbortController();
    requests.add(request);
    const [answer] = await post(this.url, [entry], { headers, signal: request.signal }).catch(() => []);
    requests.delete(request);
    if (!answer) return this.terminate();
    entry.from += entry.messages.splice(0, answer.received - entry.from).length;
    for (const message of answer.messages.slice(entry.received - answer.from)) {
      entry.received++;
      this.emit('message', JSON.stringify(message));
    }
    if (requests.size > 0) return;
    if (answer.closed) this.terminate();
    else if (this.isOpen) this.poll();
  }

  send(text) {
    this.entry.messages.push(text);
    if (!this.isDue) queueMicrotask(() => this.poll());
    this.isDue = true;
  }

  terminate() {
    if (this.isOpen) this.emit('close');
    this.isOpen = false;
    for (const request of this.requests) request.abort();
  }
}
