import type { Page, WebSocketRoute } from '@playwright/test';

/** Call before the page connects. Its links can then be cut, and refused until the line is mended. */
export async function unreliableLine(page: Page) {
  let open: WebSocketRoute[] = [];
  let isCut = false;
  let lostType: string | undefined;
  let isDelivered = false;
  function cut() {
    isCut = true;
    lostType = undefined;
    for (const socket of open) socket.close();
    open = [];
  }
  await page.routeWebSocket('**/ws', (socket) => {
    if (isCut) return socket.close();
    const host = socket.connectToServer();
    socket.onMessage((text) => {
      const isLast = JSON.parse(text).type === lostType;
      if (!isLast || isDelivered) host.send(text);
      if (isLast) cut();
    });
    open.push(socket, host);
  });
  // Or the page would carry on over plain http. An empty answer, unlike an abort, logs no error.
  await page.route(/\/poll\b/, (route) => (isCut ? route.fulfill({ body: '' }) : route.continue()));
  return {
    cut,
    /** Cuts the line when the page next sends this command, which is lost. If `delivered`, only its answer is. */
    cutAt(type: string, { delivered = false } = {}) {
      lostType = type;
      isDelivered = delivered;
    },
    mend() {
      isCut = false;
    },
  };
}
