import { useEffect } from 'preact/hooks';

/** Calls `onDone` after `ms`. Each new `subject` starts the time afresh. */
export function useTimeout(onDone: () => void, ms: number, subject?: unknown): void {
  useEffect(() => {
    const timer = window.setTimeout(onDone, ms);
    return () => window.clearTimeout(timer);
  }, [subject]);
}
