import type { JSX } from 'preact';
import { cardBackSvg, cardFaceSvg } from '../../../src-shared/art/cards';
import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { svgUrl } from '../../../src-shared/art/svg';
import type { Card } from '../../../src-shared/game';
import { say } from '../../../src-shared/language/page';
import type { Emblem, Figure } from '../../../src-shared/party';
import { cardName } from '../../../src-shared/wording/words';
import { Phrase } from './phrase';

/** The overlay is redrawn for every message, and the art never changes. */
function urlsOf<Key>(draw: (key: Key) => string): (key: Key) => string {
  const urls = new Map<Key, string>();
  return (key) => {
    const url = urls.get(key) ?? svgUrl(draw(key));
    urls.set(key, url);
    return url;
  };
}

const faceUrl = urlsOf(cardFaceSvg);
const backUrl = urlsOf(cardBackSvg);

export function Back({ emblem }: { emblem: Emblem }): JSX.Element {
  return <img class="disc" src={backUrl(emblem)} alt="" />;
}

interface FanProps {
  /** The first is on top. */
  cards: readonly Card[];
  /** The player whom the cards are about, shown by a card back behind them. Without one, the cards are only decoration. */
  player?: Emblem;
}

/** Overlapping cards, which close up to stay within this many cards' widths. */
const FAN_WIDTH = 2.8;

export function Fan({ cards, player }: FanProps): JSX.Element {
  const behind = cards.length - (player ? 0 : 1);
  const step = Math.min(0.7, (FAN_WIDTH - 1) / behind);
  return (
    <span class="fan" style={{ '--step': String(step) }}>
      {cards.map((card, index) => (
        <img
          key={index}
          class="disc"
          style={{ zIndex: cards.length - index }}
          src={faceUrl(card)}
          alt={player ? say(cardName(card)) : ''}
        />
      ))}
      {player && <Back emblem={player} />}
    </span>
  );
}

/** In the player's colour, which is never shown without their emblem nearby. */
export function Name({ figure }: { figure: Figure }): JSX.Element {
  return <Phrase class="name" style={{ color: EMBLEM_COLOURS[figure.emblem] }} words={figure.name} />;
}
