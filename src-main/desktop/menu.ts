import type { MenuItemConstructorOptions } from 'electron';
import { english } from '../../src-shared/language/english';
import { type Message, msg, type Say } from '../../src-shared/language/message';

export interface MenuActions {
  toggleFullScreen(): void;
  moveToNextDisplay(): void;
  reload(): void;
  openInBrowser(): void;
}

export const fullScreenKey = (platform: NodeJS.Platform): string =>
  platform === 'darwin' ? 'Control+Command+F' : 'F11';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/** Every shortcut is a function key or has a modifier, which leaves the plain keys to the table. */
export function menuTemplate(
  platform: NodeJS.Platform,
  isPackaged: boolean,
  actions: MenuActions,
  say: Say = english,
): Item[] {
  /** Electron's own label for a role is English in every language. */
  const item = (label: Message, rest: Item): Item => ({ label: say(label), ...rest });

  const quit = item(msg('Quit Skrull'), { role: 'quit', accelerator: 'CommandOrControl+Q' });
  const edit = [
    item(msg('Cut'), { role: 'cut' }),
    item(msg('Copy'), { role: 'copy' }),
    item(msg('Paste'), { role: 'paste' }),
    item(msg('Select All'), { role: 'selectAll' }),
  ];
  const view = [
    item(msg('Full Screen'), { accelerator: fullScreenKey(platform), click: actions.toggleFullScreen }),
    item(msg('Move to Next Display'), {
      accelerator: 'CommandOrControl+D',
      click: actions.moveToNextDisplay,
    }),
    SEPARATOR,
    item(msg('Reload the Table'), { accelerator: 'CommandOrControl+R', click: actions.reload }),
    item(msg('Open the Table in a Browser'), { click: actions.openInBrowser }),
  ];
  if (!isPackaged) view.push(item(msg('Developer Tools'), { role: 'toggleDevTools' }));
  const macOnly = [item(msg('About Skrull'), { role: 'about' }), item(msg('Hide Skrull'), { role: 'hide' })];
  return [
    platform === 'darwin'
      ? { role: 'appMenu', submenu: [...macOnly, SEPARATOR, quit] }
      : { label: '&Skrull', submenu: [quit] },
    // Without it, macOS cannot paste a Wi-Fi password.
    { role: 'editMenu', label: `&${say(msg('Edit'))}`, submenu: edit },
    { label: `&${say(msg('View'))}`, submenu: view },
  ];
}
