import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardBackSvg, cardFaceSvg } from '../../src-shared/art/cards';
import { svgUrl } from '../../src-shared/art/svg';
import type { Card } from '../../src-shared/game';
import type { Emblem } from '../../src-shared/party';

/** A card's picture. One with both sides is turned by the styles, so a screen reader loses nothing. */
export function Disc({ card, back }: { card?: Card; back?: Emblem }): JSX.Element {
  const faceUrl = useMemo(() => card && svgUrl(cardFaceSvg(card)), [card]);
  const backUrl = useMemo(() => back && svgUrl(cardBackSvg(back)), [back]);
  return (
    <span class="disc">
      {backUrl && <img src={backUrl} alt="" />}
      {faceUrl && <img class="face" src={faceUrl} alt="" />}
    </span>
  );
}
