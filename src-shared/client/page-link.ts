/** The link as a web page needs it: awake when the page is, and never out of step with the host's release. */
import { say } from '../language/page';
import { type Link, type LinkOptions, type LinkStatus, openLink } from './link';

/** History state outlives a reload even where storage is blocked. */
const reloadedFor: unknown = globalThis.history?.state?.reloadedFor;

function reloadOnceIfStale(release: string): void {
  const own = document.querySelector<HTMLMetaElement>('meta[name="skrull-release"]')?.content;
  if (!own || own === release || reloadedFor === release) return;
  history.replaceState({ ...history.state, reloadedFor: release }, '');
  location.reload();
}

export function openPageLink({
  hello,
  onMessage,
  onStatus,
}: Pick<LinkOptions, 'hello' | 'onMessage' | 'onStatus'>): Link {
  let status: LinkStatus = 'connecting';
  const link = openLink({
    url: `${location.protocol.replace('http', 'ws')}//${location.host}/ws`,
    hello,
    say,
    fetch,
    // As after an upgrade of the host, which no longer has this page's scripts.
    // The page is fetched first, since a reload with the host out of reach ends on the browser's error page.
    onScriptMissing: () => fetch('').then(() => reloadOnceIfStale('unknown')),
    onMessage(message) {
      if (message.type === 'welcome') reloadOnceIfStale(message.release);
      onMessage(message);
    },
    onStatus(next, reason) {
      status = next;
      onStatus(next, reason);
    },
  });

  // Two tabs would take the seat from each other for ever if a replaced one woke by itself.
  function wake(): void {
    if (status !== 'replaced' && !document.hidden) link.wake();
  }
  function setListeners(method: 'addEventListener' | 'removeEventListener'): void {
    document[method]('visibilitychange', wake);
    window[method]('pageshow', wake);
    window[method]('online', wake);
  }
  setListeners('addEventListener');

  return {
    ...link,
    close() {
      setListeners('removeEventListener');
      link.close();
    },
  };
}
