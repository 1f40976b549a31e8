/** How this page proves itself to the host: the party's code, and the key that gives host powers. */
import { lettersInPath } from '../../src-shared/party-code';

export interface Access {
  code?: string;
  key?: string;
}

export function accessOf({ pathname, hash }: Pick<Location, 'pathname' | 'hash'>, keptKey?: string): Access {
  const code = lettersInPath(pathname.replace(/^\/table/i, ''));
  const key = new URLSearchParams(hash.slice(1)).get('key') || keptKey;
  return { ...(code && { code }), ...(key && { key }) };
}

/**
 * Moves the key out of the address bar, where the whole room could read it, and into this history
 * entry, which outlives a reload even where storage is blocked.
 */
export function takeAccess(page: Window): Access {
  const { history, location } = page;
  const access = accessOf(location, (history.state as Access | null)?.key);
  if (access.key) history.replaceState({ key: access.key }, '', location.pathname + location.search);
  // Opening the Table URL over this page changes only the fragment, which loads nothing by itself.
  page.addEventListener('hashchange', () => location.reload());
  return access;
}
