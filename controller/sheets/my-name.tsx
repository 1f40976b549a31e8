import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { FieldForm } from '../ui/field-form';

export function MyName(): JSX.Element {
  const { you, request, online, sheets } = usePhone();
  const [problem, setProblem] = useState<string | null>(null);

  async function rename(name: string): Promise<void> {
    if (!you.member) return;
    const reply = await request({ type: 'rename', member: you.member.id, name });
    if (reply.ok) sheets.back();
    else setProblem(reply.reason);
  }

  return (
    <SheetFrame title={t('Change my name')}>
      <FieldForm
        label={t('New name')}
        initial={you.member?.name}
        submit={t('Save')}
        problem={problem}
        busy={!online}
        onEdit={() => setProblem(null)}
        onSubmit={rename}
      />
    </SheetFrame>
  );
}
