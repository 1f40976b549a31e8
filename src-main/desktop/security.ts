/** Electron's security checklist: the page is given nothing that a browser tab would not have. */
import type { Session, WebContents, WebPreferences } from 'electron';

export const LOCKED_DOWN = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webSecurity: true,
  webviewTag: false,
  // Its dictionaries are a download.
  spellcheck: false,
} as const satisfies WebPreferences;

export function isOurs(url: string, tableUrl: string): boolean {
  return URL.canParse(url) && new URL(url).origin === new URL(tableUrl).origin;
}

/** The table fills the screen, keeps Escape for its menu while it does, and keeps the display on. */
const PERMITTED = ['fullscreen', 'keyboardLock', 'screen-wake-lock'];

const isPermitted = (permission: string, url: string, tableUrl: string): boolean =>
  PERMITTED.includes(permission) && isOurs(url, tableUrl);

export function denyPermissions(session: Session, tableUrl: string): void {
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isPermitted(permission, requestingUrl, tableUrl)),
  );
  session.setPermissionCheckHandler((_contents, permission, origin) =>
    isPermitted(permission, origin, tableUrl),
  );
  session.setDevicePermissionHandler(() => false);
}

export function confine(contents: WebContents, tableUrl: string): void {
  const stayHome = (event: { url: string; preventDefault(): void }): void => {
    if (!isOurs(event.url, tableUrl)) event.preventDefault();
  };
  contents.on('will-navigate', stayHome);
  contents.on('will-frame-navigate', stayHome);
  contents.on('will-redirect', stayHome);
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
