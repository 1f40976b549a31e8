import type { JSX } from 'preact';
import { type Message, msg } from '../../../src-shared/language/message';
import { say, t } from '../../../src-shared/language/page';
import type { ReelStatus } from '../../../src-shared/party';
import { useTv } from '../tv';
import { Hint } from './hints';

const KIND_NAMES: Record<ReelStatus['kind'], Message> = {
  replay: msg('Replay'),
  lesson: msg('How to play'),
  highlights: msg('Highlights'),
};

export function ReelBar({ reel }: { reel: ReelStatus }): JSX.Element {
  const { hosting } = useTv();
  const isReplay = reel.kind === 'replay';
  const round = t('Round {round} of {rounds}', { round: reel.round, rounds: reel.rounds });
  const name = say(KIND_NAMES[reel.kind]);
  // Time runs to the right in every language, as the arrow keys do.
  return (
    <section class="edge bottom reel" dir="ltr" aria-label={name}>
      <b class="reel-kind">{name}</b>
      <progress aria-label={reel.title} max={reel.steps} value={reel.step + 1} />
      {hosting ? (
        <>
          {isReplay && <Hint hotkey="R">{round}</Hint>}
          <Hint hotkey="←">{t('Back')}</Hint>
          <Hint hotkey="Space" look="hint steady">
            {reel.playing ? t('Pause') : t('Resume')}
          </Hint>
          <Hint hotkey="→">{t('Step')}</Hint>
          <Hint hotkey="Esc" look="hint bright">
            {isReplay ? t('Close') : t('Skip')}
          </Hint>
        </>
      ) : (
        <>
          {isReplay && <span>{round}</span>}
          <Hint hotkey="M">{t('Menu')}</Hint>
        </>
      )}
    </section>
  );
}
