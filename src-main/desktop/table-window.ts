/// <reference types="electron-vite/node" />
import { app, BrowserWindow, dialog, Menu, shell } from 'electron';
import icon from '../../build/icon.png?asset';
import { COLOURS } from '../../src-shared/art/palette';
import { browserQuestion } from './dialogs';
import { followDisplays, moveToNextDisplay, placeOf } from './displays';
import type { ShellLanguage } from './language';
import { type MenuActions, menuTemplate } from './menu';
import type { Place, RememberedPlace } from './placement';
import { hideIdlePointer } from './pointer';
import { keepAlive } from './recovery';
import { isOurs, LOCKED_DOWN } from './security';

/** A drag sends many events, and full screen arrives before its bounds do. */
const SETTLE_MS = 500;

function reportPlace(window: BrowserWindow, onPlace: (place: RememberedPlace) => void): void {
  let settling: NodeJS.Timeout | undefined;
  const report = (): void => {
    if (!window.isDestroyed() && !window.isMinimized()) onPlace(placeOf(window));
  };
  const reportSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(report, SETTLE_MS);
  };
  window.on('move', reportSoon);
  window.on('resize', reportSoon);
  window.on('close', report);
}

export function openTableWindow(
  tableUrl: string,
  place: Place | null,
  language: ShellLanguage,
  onPlace: (place: RememberedPlace) => void,
): BrowserWindow {
  const window = new BrowserWindow({
    ...place?.bounds,
    minWidth: 640,
    minHeight: 360,
    title: 'Skrull',
    icon,
    backgroundColor: COLOURS.night,
    webPreferences: {
      ...LOCKED_DOWN,
      // The host's attention, and so the focus, is often on the laptop's own screen.
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });

  // keepAlive hears of a load that fails.
  const load = (): void => void window.loadURL(tableUrl).catch(() => {});
  // Loading the same address again would only scroll to its #key.
  const reload = (): void =>
    isOurs(window.webContents.getURL(), tableUrl) ? window.webContents.reload() : load();
  const openInBrowser = (): void => void shell.openExternal(tableUrl).catch(() => {});

  async function offerBrowser(): Promise<void> {
    const { response } = await dialog.showMessageBox(window, browserQuestion(language.say));
    if (window.isDestroyed()) return;
    if (response === 0) {
      window.setFullScreen(false);
      openInBrowser();
    } else {
      reload();
    }
  }

  const actions: MenuActions = {
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    moveToNextDisplay: () => moveToNextDisplay(window),
    reload,
    openInBrowser,
  };
  function showMenu(): void {
    const template = menuTemplate(process.platform, app.isPackaged, actions, language.say);
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
  showMenu();
  language.onChange = showMenu;

  keepAlive(window.webContents, reload, () => void offerBrowser());
  hideIdlePointer(window.webContents);
  followDisplays(window);
  reportPlace(window, onPlace);
  // Not as an option of the constructor, where `false` would disable full screen on macOS.
  if (place?.fullScreen) window.setFullScreen(true);
  load();
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}
