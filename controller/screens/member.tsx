import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Header } from '../shell/header';
import { Later } from '../shell/on-demand';
import { Screen } from '../ui/screen';
import { Game } from './game';
import { Lobby } from './lobby';

function Stage(): JSX.Element {
  const { party, frame, sharing } = usePhone();
  if (party.stage === 'lobby') return <Lobby />;
  if (!frame) return <Screen title={t('Dealing…')} />;
  if (sharing.handOver) return <Later>{({ HandOver }) => <HandOver />}</Later>;
  // The party's news can come a moment before the frame that names the winner.
  const { winner } = frame.table;
  if (party.stage === 'over' && winner !== null)
    return <Later>{({ Ending }) => <Ending winner={winner} />}</Later>;
  return <Game key={frame.game} frame={frame} />;
}

/** The page of someone who has joined. */
export function Member(): JSX.Element {
  const { sharing, frame } = usePhone();
  const canSwitch = sharing.people.length > 1 && !sharing.handOver && !frame?.prompt;
  return (
    <>
      <Header />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <main tabIndex={0}>
        {canSwitch && <Later>{({ PhoneSharers }) => <PhoneSharers />}</Later>}
        <Stage />
      </main>
    </>
  );
}
