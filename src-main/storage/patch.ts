/**
 * The difference between two JSON values. An object changes the keys or indexes that it names, `[]` removes a
 * key, `[value]` puts a whole object or list in place, and anything else is itself the new value.
 */

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

const lengthOf = (value: Container): number => (Array.isArray(value) ? value.length : -1);

/** Undefined if they are equal. The engine shares what a move left alone, so little is compared. */
export function patchBetween(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(after)) return after;
  if (!isContainer(before) || lengthOf(before) !== lengthOf(after)) return [after];
  let patch: Container | undefined;
  for (const key of Object.keys(after)) {
    const change = patchBetween(before[key], after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key of Object.keys(before)) {
    if (!(key in after) && before[key] !== undefined) patch = { ...patch, [key]: [] };
  }
  return patch;
}

/** `before` is left as it is, and shares with the result whatever did not change. */
export function applyPatch(before: unknown, patch: unknown): unknown {
  if (patch === undefined) return before;
  if (Array.isArray(patch)) return patch[0];
  if (!isContainer(patch)) return patch;
  const after = Object.assign(Array.isArray(before) ? [] : {}, before) as Container;
  for (const key of Object.keys(patch)) {
    const value = applyPatch(after[key], patch[key]);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}
