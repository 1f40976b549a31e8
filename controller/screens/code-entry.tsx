import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import { codeIn } from '../../src-shared/party-code';
import { FieldForm } from '../ui/field-form';
import { Welcome } from './welcome';

interface Props {
  /** A code that the host did not know. */
  refused: string | null;
  onCode(code: string): void;
}

export function CodeEntry({ refused, onCode }: Props): JSX.Element {
  const [problem, setProblem] = useState(
    refused ? msg('No party here has the code {code}. Check the TV.', { code: refused }) : null,
  );

  function submit(text: string): void {
    const code = codeIn(text);
    if (code) onCode(code);
    else setProblem(msg('The code is four letters, such as ABCD.'));
  }

  return (
    <Welcome title={t('Skrull')} text={t('Type the four letters on the TV.')}>
      <FieldForm
        label={t('Party code')}
        submit={t('Continue')}
        problem={problem && say(problem)}
        input={{ class: 'code', dir: 'ltr', lang: 'en', autocapitalize: 'characters' }}
        onEdit={() => setProblem(null)}
        onSubmit={submit}
      />
    </Welcome>
  );
}
