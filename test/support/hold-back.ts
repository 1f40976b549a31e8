import type { Page } from '@playwright/test';

/** Call before the page connects. Its commands of this type wait in the list, each as a way to send it on. */
export async function holdBack(page: Page, type: string) {
  const held: (() => void)[] = [];
  await page.routeWebSocket('**/ws', (socket) => {
    const host = socket.connectToServer();
    socket.onMessage((text) =>
      JSON.parse(text).type === type ? held.push(() => host.send(text)) : host.send(text),
    );
  });
  return held;
}
