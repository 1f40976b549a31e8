/** The system's Firefox, which Playwright drives over WebDriver BiDi. */
import { firefox } from '@playwright/test';
import { findEngine } from '../../scripts/find-engines';
import type { OpenTab } from './tab';

export const openFirefox: OpenTab = async (proxyPort, viewport) => {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findEngine('firefox'),
    // Playwright would otherwise pass on the project's flags for Chromium.
    args: [],
    firefoxUserPrefs: {
      'network.proxy.type': 1,
      'network.proxy.socks': '127.0.0.1',
      'network.proxy.socks_port': proxyPort,
      'network.proxy.socks5_remote_dns': true,
    },
  });
  const page = await browser.newPage({ viewport });
  return {
    version: browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    press: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
};
