/** WebKitGTK's MiniBrowser on a display of its own, over W3C WebDriver. Playwright drives only its own build. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findEngine } from '../../scripts/find-engines';
import { keyActions, type OpenTab, pointerActions } from './tab';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const openWebKit: OpenTab = async (proxyPort, size) => {
  const xvfb = spawn(findEngine('xvfb'), ['-displayfd', '1', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(xvfb.stdout, 'data');
  const port = await freePort();
  const driver = spawn(findEngine('webkit'), [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  function stop() {
    process.off('exit', stop);
    driver.kill();
    xvfb.kill();
  }
  process.on('exit', stop);

  async function call(method, path, body = undefined) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => call('GET', '/status')).toPass({ timeout: 20_000 });
  const options = { args: ['--automation', `--proxy=socks5://127.0.0.1:${proxyPort}`] };
  const { sessionId, capabilities } = await call('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const session = `/session/${sessionId}`;
  const post = (path, body = {}) => call('POST', `${session}/${path}`, body);
  const run = (script, argument = null) =>
    post('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] });

  const toolbar = await run(() => outerHeight - innerHeight);
  await post('window/rect', { width: size.width, height: size.height + toolbar });

  return {
    version: capabilities.browserVersion,
    run,
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    press: (x, y) => post('actions', { actions: pointerActions(x, y) }),
    type: (text) => post('actions', { actions: keyActions(text) }),
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session).finally(stop),
  };
};
