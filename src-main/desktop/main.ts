/** The desktop app: the same host as `skrull serve`, with the table in a window. */
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { app, dialog, powerSaveBlocker, session } from 'electron';
import { msg } from '../../src-shared/language/message';
import { type HostFlags, withHostFlags } from '../cli/flags';
import { STARTED, WRONG_USE } from '../cli/launch/signs';
import { builtBotWorker } from '../server/built-files';
import { type Host, startHost } from '../server/host';
import { defaultDataDir } from '../storage/store';
import { AlreadyRunning, UserError } from '../user-error';
import { firewallNotice } from './dialogs';
import { monitors } from './displays';
import { openShellLanguage } from './language';
import { recall, remember } from './memory';
import { openingPlace } from './placement';
import { guardQuitting } from './quitting';
import { confine, denyPermissions } from './security';
import { bringForward, openTableWindow } from './table-window';

const language = openShellLanguage(app.getPreferredSystemLanguages()[0]);

/** Electron, Chromium and the system all add arguments of their own. */
function readFlags(): HostFlags {
  return withHostFlags(new Command('skrull'))
    .allowUnknownOption()
    .allowExcessArguments()
    .helpOption(false)
    .exitOverride(({ message }) => {
      throw new UserError(message);
    })
    .configureOutput({ outputError: () => {} })
    .parse(process.argv.slice(1), { from: 'user' })
    .opts();
}

/** Electron's single-instance lock goes with this folder, so there is one window for each party. */
function keepProfileIn(dataDir: string): void {
  const folder = resolve(dataDir, 'desktop');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    app.setPath('userData', folder);
  } catch {
    // Electron's own folder will do, and the host says what is wrong with this one.
  }
}

/** A party that `skrull serve` is hosting is shown, and left running when the window closes. */
async function startOrShowHost(flags: HostFlags): Promise<Omit<Host, 'port'>> {
  try {
    return await startHost({ ...flags, botWorker: builtBotWorker(), onTableLocale: language.set });
  } catch (error) {
    if (!(error instanceof AlreadyRunning)) throw error;
    return { tableUrl: error.tableUrl, joinUrl: null, isPlaying: () => false, close: async () => {} };
  }
}

async function run(): Promise<void> {
  // Up to the first await, this runs before Electron is ready, as setting the profile folder must.
  const flags = readFlags();
  keepProfileIn(flags.dataDir ?? defaultDataDir());
  if (!app.requestSingleInstanceLock()) {
    console.log('Skrull is already open.');
    return app.exit(0);
  }

  await app.whenReady();
  console.error(STARTED);
  const memoryFile = join(app.getPath('userData'), 'window.json');
  const memory = recall(memoryFile);

  // Listening is what brings up the system's prompt, so this comes first.
  const notice = firewallNotice(
    {
      platform: process.platform,
      host: flags.host,
      alreadyExplained: memory.firewallExplainedFor === process.execPath,
      isPackaged: app.isPackaged,
    },
    language.say,
  );
  if (notice) {
    await dialog.showMessageBox(notice);
    remember(memoryFile, { firewallExplainedFor: process.execPath });
  }

  const host = await startOrShowHost(flags);
  console.log(`Table: ${host.tableUrl}`);
  if (host.joinUrl) console.log(`Join: ${host.joinUrl}`);

  app.on('web-contents-created', (_event, contents) => confine(contents, host.tableUrl));
  denyPermissions(session.defaultSession, host.tableUrl);
  // A company's proxy cannot reach this computer's own address.
  await session.defaultSession.setProxy({ mode: 'direct' });
  powerSaveBlocker.start('prevent-display-sleep');

  const place = openingPlace(monitors(), memory.place);
  const leavingPromptInView = place && { ...place, fullScreen: place.fullScreen && !notice };
  const window = openTableWindow(host.tableUrl, leavingPromptInView, language, (now) =>
    remember(memoryFile, { place: now }),
  );
  guardQuitting(window, host, language.say);
  app.on('second-instance', () => bringForward(window));
}

// Never `await run()`: Electron is not ready until this module has finished loading.
run().catch((error: unknown) => {
  const mendable = error instanceof UserError;
  console.error(mendable ? error.message : error);
  // An installed app has no terminal.
  if (app.isPackaged)
    dialog.showErrorBox(
      language.say(msg('Skrull cannot start')),
      language.say(mendable ? error.words : String(error)),
    );
  app.exit(mendable ? WRONG_USE : 1);
});
