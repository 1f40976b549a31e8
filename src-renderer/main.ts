/** The TV page: one link to the host, whose messages feed the stage and the overlay above it. */
import type { LinkStatus } from '../src-shared/client/link';
import { openPageLink } from '../src-shared/client/page-link';
import { INITIAL_STATE, reduce } from '../src-shared/client/state';
import { loadLanguage } from '../src-shared/language/page';
import { takeAccess } from './overlay/access';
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
  let stage: Stage | null = null;

  const link =
    access.code || access.key
      ? openPageLink({
          hello: { type: 'hello', role: 'table', ...access },
          onMessage(message) {
            const before = state;
            state = reduce(state, message);
            if (state !== before) drawOverlay();
            stage?.update(state, message);
          },
          onStatus(next) {
            status = next;
            // The link may report before it has been returned.
            queueMicrotask(drawOverlay);
          },
        })
      : null;

  function drawOverlay(): void {
    showOverlay(element('overlay'), { state, status, link, sounds });
  }

  drawOverlay();
  void createStage(element('stage'), sounds).then((created) => {
    stage = created;
    stage.update(state, null);
  });
}

void loadLanguage().then(openTable);
