/** One page in some engine. All of its traffic goes through the SOCKS proxy that it was opened with. */
export interface Tab {
  version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** `script` runs in the page, so it sees only `argument`. */
  run(script: (argument) => unknown, argument?: unknown): Promise<unknown>;
  /** Real input, as the engine's own events. */
  press(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export type OpenTab = (proxyPort: number, size: { width: number; height: number }) => Promise<Tab>;

/** Both WebDriver protocols describe input alike. */
export const pointerActions = (x: number, y: number) => [
  {
    id: 'finger',
    type: 'pointer',
    actions: [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

export const keyActions = (text: string) => [
  {
    id: 'keyboard',
    type: 'key',
    actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
  },
];
