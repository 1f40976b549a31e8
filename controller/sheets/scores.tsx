import type { ComponentChildren, JSX } from 'preact';
import { sayList, t } from '../../src-shared/language/page';
import type { Emblem, Recap } from '../../src-shared/party';
import { cardName } from '../../src-shared/wording/words';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { Button } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { EmblemMark, Name } from '../ui/figure';
import { Race, Standings } from '../ui/standings';

interface DeedProps {
  emblem: Emblem;
  title: string;
  text: string;
  children?: ComponentChildren;
}

function Deed({ emblem, title, text, children }: DeedProps): JSX.Element {
  return (
    <div class="moment">
      <EmblemMark emblem={emblem} />
      <div>
        <strong>{title}</strong>
        <p>{text}</p>
        {children}
      </div>
    </div>
  );
}

function Story({ recap }: { recap: Recap }): JSX.Element {
  const { sheets } = usePhone();
  return (
    <>
      <h2>{t('The story of {rounds, plural, one {# round} other {# rounds}}', { rounds: recap.rounds })}</h2>
      {recap.moments.map(({ player, title, text, cards }, moment) => (
        <Deed key={moment} emblem={player.emblem} title={title} text={text}>
          <div role="img" aria-label={sayList(cards.map(cardName))} hidden={cards.length === 0}>
            {cards.map((card, index) => (
              <Disc key={index} card={card} />
            ))}
          </div>
          <Button onClick={() => sheets.open({ moment })}>{t('Save as a picture')}</Button>
        </Deed>
      ))}
      {recap.awards.map(({ player, title, text }) => (
        <Deed
          key={title}
          emblem={player.emblem}
          title={t('{award}: {name}', { award: title, name: player.name })}
          text={text}
        />
      ))}
    </>
  );
}

export function Scores(): JSX.Element {
  const { party, predictions } = usePhone();
  const leaders = predictions?.leaders ?? [];
  const unlisted = party.scoresTotal - party.scores.length;
  return (
    <SheetFrame title={t('Scores')}>
      {party.series && <Race series={party.series} />}
      <Standings />
      {unlisted > 0 && (
        <p class="note">
          {t('{count, plural, one {# more player is} other {# more players are}} not listed.', {
            count: unlisted,
          })}
        </p>
      )}
      {party.recap && <Story recap={party.recap} />}
      {leaders.length > 0 && <h2>{t('Best predictions')}</h2>}
      {leaders.map(({ name, right, made }) => (
        <p key={name} class="tally">
          <Name name={name} /> {t('{right} of {made} right', { right, made })}
        </p>
      ))}
    </SheetFrame>
  );
}
