/** A remote's keys, by the names that browsers give them. */
const REMOTE_NAMES: Partial<Record<string, string>> = {
  goback: 'escape',
  browserback: 'escape',
  xf86back: 'escape',
  mediaplaypause: 'p',
  contextmenu: 'm',
};

/** LG's and Samsung's Back, which have a number and no name. */
const BACK_CODES = [461, 10009];

/**
 * The key's name in lower case.
 * A letter is the one printed on the key, or if that is not Latin, the one at its place.
 */
export function keyOf({ key, code, keyCode }: Pick<KeyboardEvent, 'key' | 'code' | 'keyCode'>): string {
  if (BACK_CODES.includes(keyCode)) return 'escape';
  const name = key.toLowerCase();
  const placed = /^Key([A-Z])$/.exec(code)?.[1];
  if (placed && !/^[a-z]$/.test(name)) return placed.toLowerCase();
  return REMOTE_NAMES[name] ?? name;
}
