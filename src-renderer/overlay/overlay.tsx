/** All of the TV that comes and goes, above the stage. */
import { type JSX, render } from 'preact';
import { useRef } from 'preact/hooks';
import type { LinkStatus, Reply } from '../../src-shared/client/link';
import type { ClientState } from '../../src-shared/client/state';
import { act } from '../../src-shared/menu/act';
import type { PartyView, Screen } from '../../src-shared/party';
import type { Command } from '../../src-shared/protocol';
import type { SoundSystem } from '../sound/system';
import { isCovering } from './input/shortcuts';
import { useIdlePointer } from './input/use-idle-pointer';
import { useKeyboard } from './input/use-keyboard';
import { Asides, type Listen } from './layers/asides';
import { Banner } from './layers/banner';
import { CodeEntry } from './layers/code-entry';
import { Hints } from './layers/hints';
import { JoiningHelp } from './layers/joining-help';
import { LobbyChoices } from './layers/lobby-choices';
import { Offline } from './layers/offline';
import { ReelBar } from './layers/reel-bar';
import { Refusal, useRefusal } from './layers/refusal';
import { TopStrip } from './layers/top-strip';
import { MenuPage } from './menu/menu-page';
import { useMenu } from './menu/use-menu';
import { FameScreen } from './screens/fame';
import { QrScreen } from './screens/qr';
import { RecapScreen } from './screens/recap';
import { ScoresScreen } from './screens/scores';
import { type Tv, TvContext, useTv } from './tv';
import { useHighlights } from './use-highlights';
import { useSound } from './use-sound';

interface OverlayProps {
  state: ClientState;
  /** Null when the address has neither a code nor a key. */
  status: LinkStatus | null;
  /** Why the host keeps this page out, if it said. */
  reason?: string;
  request(command: Command): Promise<Reply | undefined>;
  listen: Listen;
  sounds: SoundSystem;
}

export function showOverlay(root: HTMLElement, props: OverlayProps): void {
  render(<Overlay {...props} />, root);
}

function Overlay(props: OverlayProps): JSX.Element {
  const { status, state } = props;
  useIdlePointer();
  if (status === null || status === 'wrong-code') return <CodeEntry wrong={status !== null} />;
  const { party } = state;
  return (
    <div class={party?.settings.reducedMotion ? 'still' : undefined}>
      {party && <Party {...props} party={party} />}
      {status !== 'online' && <Offline wasOnline={party !== null} reason={props.reason} />}
    </div>
  );
}

function useScreenBeneath({ screen, recap }: PartyView): Screen {
  const last = useRef<Screen>('recap');
  if (!isCovering(screen)) last.current = screen;
  return recap ? last.current : 'table';
}

function Party({
  state,
  party,
  status,
  request,
  listen,
  sounds,
}: OverlayProps & { party: PartyView }): JSX.Element {
  const menu = useMenu(party);
  const [refusal, refuse] = useRefusal(menu.place);
  const needsGesture = useSound(sounds, party.settings);

  async function send(command: Command): Promise<boolean> {
    const reply = await request(command);
    refuse(reply?.ok === false ? reply.reason : null);
    return reply?.ok === true;
  }

  const tv: Tv = {
    state,
    party,
    hosting: state.you.hosting,
    online: status === 'online',
    send,
    run: (action) => void act({ ...menu, send }, action),
    menu,
    beneath: useScreenBeneath(party),
  };
  useKeyboard(tv);
  useHighlights(tv);
  const sheet = sheetFor(tv);

  return (
    <TvContext.Provider value={tv}>
      {sheet ?? <OverStage />}
      {/* In the next game, a seat may be somebody else's. */}
      <Asides key={party.game} listen={listen} hidden={!sheet} />
      <TopStrip needsGesture={needsGesture} />
      <Banner />
      <Refusal text={refusal} />
    </TvContext.Provider>
  );
}

/** One at a time, so that no control is ever hidden under another. */
function sheetFor({ party, menu }: Tv): JSX.Element | null {
  if (menu.place) return <MenuPage key={JSON.stringify(menu.place)} place={menu.place} />;
  if (party.screen === 'qr') return <QrScreen />;
  if (party.screen === 'scores') return <ScoresScreen />;
  if (party.screen === 'fame') return <FameScreen />;
  if (party.screen === 'recap' && party.recap && !party.reel) return <RecapScreen recap={party.recap} />;
  return null;
}

function OverStage(): JSX.Element {
  const { party, state } = useTv();
  if (party.reel) return <ReelBar reel={party.reel} />;
  const reach = state.reach?.reach;
  return (
    <>
      {party.stage === 'lobby' && (
        <div class="over-stage">
          {reach?.trouble && reach.joinUrl && <JoiningHelp reach={reach} />}
          <LobbyChoices />
        </div>
      )}
      <Hints />
    </>
  );
}
