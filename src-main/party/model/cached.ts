/** State is never changed in place, so what is worked out from a piece of it holds for as long as that piece. */
export function cached<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

/** For what is asked once for each screen in a row, and is of no use after the next change. */
export function cachedOnce<Keys extends unknown[], Value>(
  work: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  let last: { keys: Keys; value: Value } | undefined;
  return (...keys) => {
    if (!last?.keys.every((key, index) => key === keys[index])) last = { keys, value: work(...keys) };
    return last.value;
  };
}
