/** As much of `fetch` as the link uses. Like `ws` for sockets, it costs far less than Node's own. */
import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

export function plainFetch(url, { method, headers, body, signal }) {
  return new Promise((resolve, reject) => {
    const asking = request(url, { method, headers, agent }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      response.on('end', () => resolve({ status: response.statusCode, text: async () => text }));
      response.on('error', reject);
    });
    signal?.addEventListener('abort', () => asking.destroy());
    asking.on('error', reject).end(body);
  });
}
