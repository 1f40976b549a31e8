/** The system's Firefox, headless, over its own WebDriver BiDi socket. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { findEngine } from '../../scripts/find-engines';
import { makeTempDir, removeDir } from '../support/program';
import { keyActions, type OpenTab, pointerActions } from './tab';

async function startFirefox(proxyPort) {
  const profile = makeTempDir();
  const preferences = { type: 1, socks: '127.0.0.1', socks_port: proxyPort, socks5_remote_dns: true };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'];
  const child = spawn(findEngine('firefox'), flags, {
    env: { ...process.env, HOME: profile },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const kill = () => child.kill();
  process.on('exit', kill);
  const ended = once(child, 'exit').then(() => process.off('exit', kill));
  let output = '';
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      output += text;
      const [, found] = /BiDi listening on (\S+)\n/.exec(output) ?? [];
      if (found) resolve(found);
    });
    ended.then(() => reject(new Error(`Firefox ended: ${output}`)));
  });
  async function stop() {
    kill();
    await ended;
    removeDir(profile);
  }
  return { url, stop };
}

export const openFirefox: OpenTab = async (proxyPort, viewport) => {
  const firefox = await startFirefox(proxyPort);
  const socket = new WebSocket(`${firefox.url}/session`);
  socket.on('message', (data) => {
    const answer = JSON.parse(data);
    socket.emit(`answer ${answer.id}`, answer);
  });
  await once(socket, 'open');
  let lastId = 0;
  async function call(method, params) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ error, message, result }] = await once(socket, `answer ${lastId}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  const { capabilities } = await call('session.new', { capabilities: {} });
  const { context } = await call('browsingContext.create', { type: 'tab' });
  await call('browsingContext.setViewport', { context, viewport });
  const act = (actions) => call('input.performActions', { context, actions });

  return {
    version: capabilities.browserVersion,
    goto: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => call('browsingContext.reload', { context, wait: 'complete' }),
    async run(script, argument) {
      const expression = `JSON.stringify((${script})(${JSON.stringify(argument)}) ?? null)`;
      const outcome = await call('script.evaluate', { expression, target: { context }, awaitPromise: false });
      if (outcome.exceptionDetails) throw new Error(outcome.exceptionDetails.text);
      return JSON.parse(outcome.result.value);
    },
    press: (x, y) => act(pointerActions(x, y)),
    type: (text) => act(keyActions(text)),
    screenshot: async () =>
      Buffer.from((await call('browsingContext.captureScreenshot', { context })).data, 'base64'),
    close() {
      socket.terminate();
      return firefox.stop();
    },
  };
};
