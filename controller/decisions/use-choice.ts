import { useState } from 'preact/hooks';
import { useHolding } from './holding';

/** State that lasts as long as the prompt: a decision's screen goes while its move is sent, and comes back if it is refused. */
export function useChoice<Value>(
  name: string,
  initial: Value | (() => Value),
): [Value, (value: Value) => void] {
  const { choices } = useHolding();
  const [value, choose] = useState((choices.get(name) as Value | undefined) ?? initial);
  choices.set(name, value);
  return [value, choose];
}
