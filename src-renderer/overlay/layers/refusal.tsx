import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useTimeout } from '../../../src-shared/client/use-timeout';
import type { Place } from '../../../src-shared/menu/places';

const READING_MS = 6000;

/** The host's latest reason for saying no, until it has been read or its `page` is left. */
export function useRefusal(page: Place | null): [text: string | null, refuse: (text: string | null) => void] {
  // Boxed, so that the same refusal again starts the time afresh.
  const [latest, setLatest] = useState<{ text: string } | null>(null);
  useTimeout(() => setLatest(null), READING_MS, latest);
  useLayoutEffect(() => setLatest(null), [page]);
  return [latest?.text ?? null, (text) => setLatest(text === null ? null : { text })];
}

export function Refusal({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="refusal" role="alert">
      {text}
    </p>
  );
}
