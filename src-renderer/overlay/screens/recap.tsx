import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../src-shared/language/page';
import type { Recap } from '../../../src-shared/party';
import { victorOf } from '../../../src-shared/victor';
import { Button } from '../parts/button';
import { Back, Fan, Name } from '../parts/pictures';
import { CloseScreen, Sheet } from '../parts/sheet';
import { useOffer } from '../parts/use-offer';
import { useTv } from '../tv';
import { Race } from './race';

/** With a longer name in the story, the pictures make way for the words. */
const ROOMY_NAME = 7;

export function RecapScreen({ recap }: { recap: Recap }): JSX.Element {
  const { party, state, hosting } = useTv();
  const [wantsStory, setWantsStory] = useState(false);
  const offer = useOffer();
  const race = wantsStory ? null : party.series;
  const winner = victorOf(party, state.frame?.table.winner ?? null);
  const words = party.champion
    ? t('{name} is the champion!', { name: party.champion })
    : winner
      ? t('{name} wins!', { name: winner.name })
      : t('The story of the game');
  const crowded = offer !== null || party.players.some(({ name }) => name.length > ROOMY_NAME);
  const flip = party.series && (
    <Button key="flip" onPress={() => setWantsStory(!wantsStory)}>
      {race ? t('This game') : t('The series')}
    </Button>
  );
  return (
    <Sheet
      title={[winner && <Back key="art" emblem={winner.emblem} />, words]}
      tools={[flip, <CloseScreen key="close" />]}
      layout={crowded ? 'recap crowded' : 'recap'}
    >
      {race ? <Race series={race} champion={party.champion} /> : <Story {...recap} />}
      {offer}
      {hosting ? <WhatNext /> : <p class="quiet">{t('The host starts the next game.')}</p>}
    </Sheet>
  );
}

function Story({ moments, awards }: Recap): JSX.Element {
  return (
    <>
      <ul class="moments" aria-label={t('Moments')}>
        {moments.map(({ title, text, round, cards, player }) => (
          <li key={title} class="moment paper">
            <div class="moment-head">
              <Fan cards={cards} player={player.emblem} />
              <b>{t('Round {round}', { round })}</b>
            </div>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <ul class="awards" aria-label={t('Awards')}>
        {awards.map(({ title, text, player }) => (
          <li key={title} class="panel award cluster">
            <Back emblem={player.emblem} />
            <div class="lines">
              <div class="award-head">
                <h3>{title}</h3>
                <Name figure={player} />
              </div>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function WhatNext(): JSX.Element {
  const { party, send, menu } = useTv();
  const { game, recap } = party;
  return (
    <div class="cluster what-next">
      <Button look="pill main" icon="play" first onPress={() => send({ type: 'start' })}>
        {t('Play again')}
      </Button>
      <Button icon="spark" off={recap?.moments.length === 0} onPress={() => send({ type: 'highlights' })}>
        {t('Highlights')}
      </Button>
      <Button icon="rewind" onPress={() => game && send({ type: 'replay', game })}>
        {t('Replay')}
      </Button>
      <Button hotkey="S" onPress={() => send({ type: 'show', screen: 'scores' })}>
        {t('Scores')}
      </Button>
      <Button hotkey="M" onPress={() => menu.open({ page: 'home' })}>
        {t('Menu')}
      </Button>
    </div>
  );
}
