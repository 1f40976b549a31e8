/** What this phone remembers. Where storage is blocked, the tab's history entry still outlives a reload. */

export interface Preferences {
  /** Cards lie face down even while they are being chosen. */
  privacy: boolean;
  /** Cards never lie face down. */
  faceUp: boolean;
  keepAwake: boolean;
}

interface Memory extends Preferences {
  token: string;
  name: string;
  /** Had hints on, and so will want them at the next party. */
  hints: boolean;
  /** The language that was chosen, or '' for the browser's. */
  locale: string;
  /** The code of the party that this phone is in, so that a reload does not flash the name field. */
  joined: string;
  /** The slots of the people who were added on this phone at that party. */
  added: number[];
  /** The phone may be in someone else's hands, so a reload must show no cards either. */
  handBack: boolean;
}

const KEY = 'skrull';

function stored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function load(): Memory {
  const saved: Partial<Record<keyof Memory, unknown>> = Object(stored() ?? history.state?.[KEY]);
  const token = textOf(saved.token);
  return {
    token: /^[0-9a-f]{32}$/.test(token) ? token : newToken(),
    name: textOf(saved.name),
    locale: textOf(saved.locale),
    joined: textOf(saved.joined),
    added: Array.isArray(saved.added) ? saved.added.filter(Number.isInteger) : [],
    handBack: saved.handBack === true,
    hints: saved.hints === true,
    privacy: saved.privacy === true,
    faceUp: saved.faceUp === true,
    keepAwake: saved.keepAwake !== false,
  };
}

let memory = load();

export const recall = (): Memory => memory;

export function remember(change: Partial<Memory> = {}): void {
  memory = { ...memory, ...change };
  try {
    history.replaceState({ ...history.state, [KEY]: memory }, '');
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Blocked or full: the game goes on from what is held here.
  }
}
