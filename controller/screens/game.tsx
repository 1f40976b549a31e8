import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Move } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import type { Frame, Prompt } from '../../src-shared/protocol';
import { isSuddenDeath } from '../../src-shared/table';
import { Decide } from '../decisions/decide';
import { type Holding, HoldingContext } from '../decisions/holding';
import { forcedOwnFlip } from '../decisions/own-stack';
import { questionOf } from '../decisions/question';
import { useSpokenSecrets } from '../decisions/spoken-secrets';
import { canMove } from '../decisions/turn';
import { newHandOrder } from '../hand-order';
import { usePhone } from '../phone';
import { loadExtras, loadLater } from '../shell/on-demand';
import { Timer } from '../shell/timer';
import { Watching } from './watching';

/** A game in progress: the decision owed, or else the table. */
export function Game({ frame }: { frame: Frame }): JSX.Element {
  const phone = usePhone();
  const { me, seat, send, preferences, rules } = phone;
  const { table, secrets, prompt } = frame;
  const [sending, setSending] = useState<string | null>(null);
  const [accepted, setAccepted] = useState<string | null>(null);
  /** The round in which this player said to turn their whole stack. */
  const [turning, setTurning] = useState<number | null>(null);
  const [held, setHeld] = useState(false);
  const order = useMemo(newHandOrder, [table.round]);
  const question = prompt && questionOf(prompt);
  const choices = useMemo(() => new Map<string, unknown>(), [question]);
  useSpokenSecrets();

  // Each socket brings the rules anew. A host that restarted unsaved may ask an answered prompt again.
  useEffect(() => setAccepted(null), [rules]);

  async function answer({ id, decision }: Prompt, move: Move): Promise<void> {
    setSending(id);
    setTurning(move === forcedOwnFlip(decision, seat) ? table.round : null);
    if (await send({ type: 'move', prompt: id, move })) setAccepted(id);
    else setTurning(null);
    setSending((latest) => (latest === id ? null : latest));
    // The first move is made, so the rest of the page can come while the link is good.
    loadLater().then(loadExtras);
  }

  const holding: Holding | null =
    secrets && me ? { table, secrets, back: me.emblem, order, choices, setHeld } : null;
  const owed = holding && prompt && prompt.id !== sending && prompt.id !== accepted ? prompt : null;
  const agreed = owed && turning === table.round && canMove(phone) && forcedOwnFlip(owed.decision, seat);

  useEffect(() => {
    if (owed && agreed) answer(owed, agreed);
  }, [agreed && owed?.id]);

  const cover = held || preferences.faceUp ? '' : preferences.privacy ? 'covered private' : 'covered';
  return (
    <HoldingContext.Provider value={holding}>
      <div class={`game ${cover}`}>
        {isSuddenDeath(table) && <p class="sudden-death">{t('Sudden death: one won challenge wins')}</p>}
        <Timer />
        {owed && !agreed ? (
          <Decide key={question} decision={owed.decision} answer={(move) => answer(owed, move)} />
        ) : (
          <Watching table={table} sending={sending !== null} />
        )}
      </div>
    </HoldingContext.Provider>
  );
}
