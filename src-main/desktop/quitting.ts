import { app, type BrowserWindow, dialog, powerMonitor } from 'electron';
import type { Say } from '../../src-shared/language/message';
import type { Host } from '../server/host';
import { quitQuestion } from './dialogs';

/** Every way of quitting closes the window first, so that is the one place to ask. */
export function guardQuitting(
  window: BrowserWindow,
  host: Pick<Host, 'isPlaying' | 'close'>,
  say: Say,
): void {
  let decided = false;
  let asking = false;

  function quitNow(): void {
    decided = true;
    app.quit();
  }

  async function ask(): Promise<void> {
    asking = true;
    const { response } = await dialog.showMessageBox(window, quitQuestion(say));
    asking = false;
    if (response === 0) quitNow();
  }

  window.on('close', (event) => {
    if (decided || !host.isPlaying()) return;
    event.preventDefault();
    if (!asking) void ask();
  });

  // Nobody is there to answer a signal or a shutdown, and every move is saved already.
  process.on('SIGINT', quitNow);
  process.on('SIGTERM', quitNow);
  powerMonitor.on('shutdown', quitNow);

  // On macOS too: a party with no table is of no use.
  app.on('window-all-closed', quitNow);
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit(0));
  });
}
