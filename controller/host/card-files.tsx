/** House cards to and from one JSON file. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { HOUSE_FILE_BYTES } from '../../src-shared/house-cards';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Button } from '../ui/buttons';

const FILE_NAME = 'skrull-house-cards.json';

/** The host reads the bytes, since editors save text in several encodings. */
const base64Of = async (file: File): Promise<string> =>
  btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));

export function CardFiles(): JSX.Element {
  const { houseCards, cardsFile, request, online } = usePhone();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; ok: boolean } | null>(null);
  const [picked, setPicked] = useState<{ data: string } | null>(null);

  // Fetched ahead, since Safari allows a download only straight from a tap.
  useEffect(() => {
    if (online && houseCards.length > 0) void request({ type: 'export-cards' });
  }, [online, houseCards]);

  // Android can drop the link while its picker is open, so the file waits for it. Importing twice adds nothing.
  useEffect(() => {
    if (!picked || !online) return;
    void request({ type: 'import-cards', data: picked.data }).then((reply) => {
      if (!reply.ok && reply.code === 'offline') return;
      setPicked((latest) => (latest === picked ? null : latest));
      setOutcome({ text: reply.ok ? t('The cards are imported.') : reply.reason, ok: reply.ok });
    });
  }, [online, picked]);

  function download(text: string): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.download = FILE_NAME;
    link.click();
  }

  async function upload(file: File): Promise<void> {
    if (file.size > HOUSE_FILE_BYTES) {
      const text = t('That file is too large. A file of cards has at most {size, number} kB.', {
        size: HOUSE_FILE_BYTES / 1000,
      });
      return setOutcome({ text, ok: false });
    }
    setOutcome({ text: t('Loading…'), ok: true });
    setPicked({ data: await base64Of(file) });
  }

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) upload(file).catch(() => setOutcome({ text: t('That file could not be read.'), ok: false }));
    // The same file, once mended, must count as a change.
    input.value = '';
  }

  return (
    <>
      <div class="row">
        <Button
          disabled={houseCards.length === 0 || cardsFile === null}
          onClick={() => cardsFile && download(cardsFile)}
        >
          {t('Export to a file')}
        </Button>
        <Button disabled={!online} onClick={() => picker.current?.click()}>
          {t('Import a file')}
        </Button>
      </div>
      <input ref={picker} type="file" hidden accept=".json,application/json,text/plain" onChange={onPicked} />
      {outcome && (
        <p class={outcome.ok ? 'note' : 'problem'} role="alert">
          {outcome.text}
        </p>
      )}
    </>
  );
}
