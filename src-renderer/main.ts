/** The TV page: one link to the host, whose messages feed the stage and the overlay above it. */
import { keepAwake } from '../src-shared/client/keep-awake';
import type { LinkStatus, Reply } from '../src-shared/client/link';
import { openPageLink } from '../src-shared/client/page-link';
import { INITIAL_STATE, reduce } from '../src-shared/client/state';
import { currentLocale, loadLanguage, startWithLanguage } from '../src-shared/language/page';
import type { PartyView, Settings } from '../src-shared/party';
import type { Command, ServerMessage } from '../src-shared/protocol';
import { guardTaps } from '../src-shared/taps';
import { takeAccess } from './overlay/access';
import type { Listen } from './overlay/layers/asides';
import { showOverlay } from './overlay/overlay';
import { createSoundSystem } from './sound/system';
import { createStage, type Stage } from './stage/stage';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

function openTable(): void {
  const access = takeAccess(window);
  const sounds = createSoundSystem();
  let state = INITIAL_STATE;
  let status: LinkStatus = 'connecting';
  let reason: string | undefined;
  let stage: Stage | null = null;
  /** A screen with no key cannot change the party's settings, so it lays its own over them. */
  let own: Partial<Settings> = {};
  /** Undefined once a language has failed to load, so that the party's next news tries again. */
  let language: string | null | undefined = null;
  const listeners = new Set<(message: ServerMessage) => void>();
  const listen: Listen = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

  const link =
    access.code || access.key
      ? openPageLink({
          hello: { type: 'hello', role: 'table', locale: currentLocale(), ...access },
          onMessage: receive,
          onStatus(next, why) {
            reason = why;
            status = next;
            // The link may report before it has been returned.
            queueMicrotask(drawOverlay);
          },
        })
      : null;

  function receive(heard: ServerMessage): void {
    const message = heard.type === 'party' ? { ...heard, party: withOwnSettings(heard.party) } : heard;
    const before = state;
    state = reduce(state, message);
    if (state !== before) drawOverlay();
    stage?.update(state, message);
    for (const listener of listeners) listener(message);
    if (message.type === 'party') void speak(message.party.settings.language);
  }

  const withOwnSettings = (party: PartyView): PartyView => ({
    ...party,
    settings: { ...party.settings, ...own },
  });

  async function speak(wanted: string | null): Promise<void> {
    if (wanted === language) return;
    language = wanted;
    try {
      await loadLanguage(wanted);
    } catch {
      language = undefined;
      return;
    }
    drawOverlay();
    stage?.update(state, null);
    await link?.send({ type: 'set-locale', locale: currentLocale() });
  }

  async function request(command: Command): Promise<Reply | undefined> {
    const { party, you } = state;
    if (you.hosting || !party || command.type !== 'configure') return link?.send(command);
    own = { ...own, ...command.settings };
    receive({ type: 'party', party, you });
    return { ok: true };
  }

  function drawOverlay(): void {
    showOverlay(element('overlay'), {
      state,
      status: link ? status : null,
      reason,
      request,
      listen,
      sounds,
    });
  }

  guardTaps(element('overlay'));
  keepAwake(true);
  drawOverlay();
  void createStage(element('stage'), sounds).then((created) => {
    stage = created;
    stage.update(state, null);
  });
}

startWithLanguage(openTable);
