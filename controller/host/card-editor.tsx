/** Writing a house card: a name, a sentence and a picture are enough. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rulePicture } from '../../src-shared/art/pictures';
import type { RuleId } from '../../src-shared/game';
import {
  DEFAULT_HOUSE_PICTURE,
  HOUSE_NAME_GRAPHEMES,
  HOUSE_PICTURES,
  HOUSE_TEXT_GRAPHEMES,
  type HousePicture,
} from '../../src-shared/house-cards';
import { say, t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Button } from '../ui/buttons';
import { type Draft, draftOf, keepDraft } from './card-drafts';
import { CardEffects } from './card-effects';

const BLANK: Draft = { name: '', text: '', picture: DEFAULT_HOUSE_PICTURE, effects: [] };
/** A field counts code units, and a letter may take several. The host says what is too long. */
const UNITS_A_LETTER = 4;

export function CardEditor({ id }: { id?: RuleId }): JSX.Element {
  const { houseCards, request, online, sheets } = usePhone();
  const saved = houseCards.find((card) => card.id === id) ?? BLANK;
  const [draft, setDraft] = useState<Draft>(() => draftOf(id) ?? saved);
  const [isResumed, setResumed] = useState(draft !== saved);
  const [problem, setProblem] = useState<string | null>(null);
  const [saving, setSaving] = useState(false);

  function change(part: Partial<Draft>): void {
    const changed = { ...draft, ...part };
    keepDraft(id, changed);
    setDraft(changed);
    setProblem(null);
  }

  function discard(): void {
    keepDraft(id, null);
    setDraft(saved);
    setProblem(null);
    setResumed(false);
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    setSaving(true);
    const reply = await request({ type: 'save-card', card: { ...draft, id } });
    if (reply.ok) {
      keepDraft(id, null);
      return sheets.back();
    }
    setProblem(reply.reason);
    setSaving(false);
  }

  return (
    <form class="column card-editor" onSubmit={save}>
      {isResumed && (
        <p class="unsaved">
          {t('Not saved yet.')}
          <Button onClick={discard}>{t('Discard')}</Button>
        </p>
      )}
      <label>
        {t('Card name')}
        <input
          dir="auto"
          autocomplete="off"
          maxLength={HOUSE_NAME_GRAPHEMES * UNITS_A_LETTER}
          placeholder={t('Stare Down')}
          value={draft.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </label>
      <label>
        {t('The rule, in one sentence')}
        <textarea
          dir="auto"
          rows={3}
          maxLength={HOUSE_TEXT_GRAPHEMES * UNITS_A_LETTER}
          placeholder={t('Look the owner in the eye before you flip.')}
          value={draft.text}
          onInput={(event) => change({ text: event.currentTarget.value.replace(/\n/g, ' ') })}
        />
      </label>
      <fieldset>
        <legend>{t('Picture')}</legend>
        <div class="card-pictures">
          {(Object.keys(HOUSE_PICTURES) as HousePicture[]).map((picture) => (
            <Button
              key={picture}
              look="bare"
              chosen={picture === draft.picture}
              onClick={() => change({ picture })}
            >
              <img src={rulePicture(picture)} alt={say(HOUSE_PICTURES[picture])} />
            </Button>
          ))}
        </div>
      </fieldset>
      <CardEffects effects={draft.effects} onChange={(effects) => change({ effects })} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button
        look="primary"
        type="submit"
        disabled={!online || saving || !draft.name.trim() || !draft.text.trim()}
      >
        {t('Save the card')}
      </Button>
    </form>
  );
}
