import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../src-shared/language/page';
import { CODE_LENGTH } from '../../../src-shared/party';
import { tidyCode } from '../../../src-shared/party-code';
import { Button } from '../parts/button';
import { Form } from '../parts/fields';
import { Fan } from '../parts/pictures';
import { Sheet } from '../parts/sheet';

export function CodeEntry({ wrong }: { wrong: boolean }): JSX.Element {
  const [code, setCode] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const complete = code.length === CODE_LENGTH;

  function type({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    currentTarget.value = tidyCode(currentTarget.value).slice(0, CODE_LENGTH);
    setCode(currentTarget.value);
  }

  return (
    <Sheet
      title={[<Fan key="art" cards={['skull', 'rose']} />, t('Show the table here')]}
      layout="card-sized"
    >
      <p role={wrong ? 'alert' : undefined}>
        {wrong && <b class="warning">{t('That is not this party’s code.')} </b>}
        {t('Type the four letters that the host’s screen shows.')}
      </p>
      <Form look="cluster" onSubmit={() => complete && location.assign(`/table/${code}`)}>
        <input
          ref={field}
          class="code"
          aria-label={t('Party code')}
          dir="ltr"
          autocomplete="off"
          spellcheck={false}
          onInput={type}
        />
        <Button look="pill main" off={!complete}>
          {t('Watch')}
        </Button>
      </Form>
    </Sheet>
  );
}
