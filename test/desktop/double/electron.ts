/**
 * Stands in for the `electron` module, following the order of events that Electron documents. It is typed from
 * Electron's own declarations, and has only what the shell uses, so any other call throws.
 */
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import type * as Electron from 'electron';
import { isPrevented, WindowDouble } from './window';

export type DisplayDouble = Pick<Electron.Display, 'id' | 'internal' | 'workArea'>;

export const LAPTOP = { id: 1, internal: true, workArea: { x: 0, y: 25, width: 1440, height: 875 } };
export const TV = { id: 2, internal: false, workArea: { x: 1440, y: 0, width: 1920, height: 1080 } };

export interface Machine {
  /** The first is the primary one. */
  displays?: DisplayDouble[];
  isPackaged?: boolean;
  isSecondInstance?: boolean;
  language?: string;
  onExit?(code: number): void;
}

type Handler<Name extends keyof Electron.Session> = Electron.Session[Name] extends (handler: infer H) => void
  ? H
  : never;

interface Seen {
  displays: DisplayDouble[];
  windows: WindowDouble[];
  questions: { options: Electron.MessageBoxOptions; answer(button: string): void }[];
  errorBoxes: string[];
  openedInBrowser: string[];
  blockers: string[];
  menu: Electron.MenuItemConstructorOptions[];
  userData: string;
  lockedFolder?: string;
  exitCode?: number;
  onPermissionRequest?: Handler<'setPermissionRequestHandler'>;
  onPermissionCheck?: Handler<'setPermissionCheckHandler'>;
  onDevicePermission?: Handler<'setDevicePermissionHandler'>;
}

type AppMembers =
  | 'exit'
  | 'getPath'
  | 'getPreferredSystemLanguages'
  | 'isPackaged'
  | 'quit'
  | 'requestSingleInstanceLock'
  | 'setPath'
  | 'whenReady';

export function createElectron({
  displays = [LAPTOP],
  isPackaged = false,
  isSecondInstance,
  language = 'en-GB',
  onExit,
}: Machine) {
  const seen: Seen = {
    displays,
    windows: [],
    questions: [],
    errorBoxes: [],
    openedInBrowser: [],
    blockers: [],
    menu: [],
    userData: '',
  };
  let ready = false;
  let quitting = false;

  function onceReady<Value>(value: Value): Value {
    if (!ready) throw new Error('This cannot be used before the app is ready');
    return value;
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    getPath: () => seen.userData,
    getPreferredSystemLanguages: () => [language],
    setPath(_name, path) {
      if (ready || !existsSync(path))
        throw new Error('setPath needs an existing folder, before the app is ready');
      seen.userData = path;
    },
    requestSingleInstanceLock() {
      seen.lockedFolder = seen.userData;
      return !isSecondInstance;
    },
    async whenReady() {
      await new Promise(setImmediate);
      ready = true;
    },
    quit(): void {
      if (quitting || isPrevented(app, 'before-quit')) return;
      quitting = true;
      for (const window of seen.windows) window.close();
      quitting = false;
      if (seen.windows.every((window) => window.isDestroyed()) && !isPrevented(app, 'will-quit')) app.exit();
    },
    exit(code = 0) {
      seen.exitCode ??= code;
      onExit?.(code);
    },
  } satisfies Pick<Electron.App, AppMembers>);

  class BrowserWindow extends WindowDouble {
    constructor(options: Electron.BrowserWindowConstructorOptions) {
      super(onceReady(options));
      seen.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
      this.on('closed', () => quitting || app.emit('window-all-closed'));
    }
  }

  const allDisplays = () => onceReady(seen.displays as [Electron.Display, ...Electron.Display[]]);
  const screen = Object.assign(new EventEmitter(), {
    getAllDisplays: allDisplays,
    getPrimaryDisplay: () => allDisplays()[0],
    getDisplayMatching: ({ x }) =>
      allDisplays().find(({ workArea }) => x >= workArea.x && x < workArea.x + workArea.width) ??
      allDisplays()[0],
  } satisfies Pick<Electron.Screen, 'getAllDisplays' | 'getDisplayMatching' | 'getPrimaryDisplay'>);

  const dialog: Pick<Electron.Dialog, 'showErrorBox' | 'showMessageBox'> = {
    showErrorBox: (_title, content) => void seen.errorBoxes.push(content),
    showMessageBox: (...args: unknown[]) =>
      new Promise((resolve) => {
        const options = onceReady(args.at(-1) as Electron.MessageBoxOptions);
        const answer = (button: string): void => {
          const response = options.buttons?.indexOf(button) ?? -1;
          if (response < 0) throw new Error(`There is no button "${button}"`);
          resolve({ response, checkboxChecked: false });
        };
        seen.questions.push({ options, answer });
      }),
  };

  const defaultSession = {
    setProxy: async () => {},
    setPermissionRequestHandler: (handler) => Object.assign(seen, { onPermissionRequest: handler }),
    setPermissionCheckHandler: (handler) => Object.assign(seen, { onPermissionCheck: handler }),
    setDevicePermissionHandler: (handler) => Object.assign(seen, { onDevicePermission: handler }),
  } satisfies Partial<Electron.Session>;

  const Menu: Pick<typeof Electron.Menu, 'buildFromTemplate' | 'setApplicationMenu'> = {
    buildFromTemplate: (items) => ({ items }) as Electron.Menu,
    setApplicationMenu: (menu) => Object.assign(seen, { menu: menu?.items }),
  };
  const shell: Pick<Electron.Shell, 'openExternal'> = {
    openExternal: async (url) => void seen.openedInBrowser.push(url),
  };
  const powerSaveBlocker: Pick<Electron.PowerSaveBlocker, 'start'> = {
    start: (type) => seen.blockers.push(onceReady(type)),
  };
  const session = {
    get defaultSession() {
      return onceReady(defaultSession);
    },
  };

  const powerMonitor = new EventEmitter();
  const electron = {
    app,
    BrowserWindow,
    dialog,
    Menu,
    powerMonitor,
    powerSaveBlocker,
    screen,
    session,
    shell,
  };
  return { electron: electron satisfies Partial<Record<keyof typeof Electron, unknown>>, seen };
}
