/** The faces that guests send. They come in a burst when a card is turned, so none may hide a stack or another face. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { Seat } from '../../../src-shared/game';
import { sayName } from '../../../src-shared/language/page';
import { REACTION_MS } from '../../../src-shared/pace';
import { REACTIONS } from '../../../src-shared/party';
import type { MessageOf } from '../../../src-shared/protocol';
import { layoutOfLobby, TITLE_CARDS, TITLE_WIDTH } from '../actors/lobby';
import { layoutOf } from '../actors/show';
import { aboveCrowd } from '../actors/side';
import { STRONG } from '../actors/styles';
import { around, type Box, centreOf, type Point, type Size, shifted } from '../layout/geometry';
import { inMargins, type Place, rowAt, rowsUp } from '../layout/reactions';
import { labelLook, wordsLook } from '../look';
import type { Model } from '../model';
import type { Claim } from '../programme';
import type { Aside } from './asides';
import { type Cue, hide, type Key, prop, sound } from './cue';
import { fade } from './flourishes';

/** Any larger, and it would reach from a plate to the cards. */
const OWN_FACE_SIZE = 108;

/** Nowhere while a reel has other people in the seats. */
function ownSpot(seat: Seat, model: Model, size: Size): Point | undefined {
  if (model.kind === 'lobby') {
    const card = model.party.players[seat] && layoutOfLobby(model, size).seats[seat]?.card;
    return card && centreOf(card);
  }
  if (model.kind === 'empty' || model.reel) return undefined;
  const plate = layoutOf(model, size).seats[seat]?.plate;
  return plate && { x: plate.x + 48, y: centreOf(plate).y };
}

/** A row hides the piece that has its id: in the lobby, a card beside the title. */
function namedPlaces(model: Model, size: Size): Place[] {
  if (model.kind === 'empty') return [];
  if (model.kind === 'table') return rowsUp(aboveCrowd(layoutOf(model, size).side));
  const { title } = layoutOfLobby(model, size);
  const width = (title.w - TITLE_WIDTH) / 2;
  return TITLE_CARDS.map(({ id, side }) =>
    rowAt(id, shifted(centreOf(title), (side * (TITLE_WIDTH + width)) / 2, 0), width),
  );
}

/** A player has their own, which needs no name. A watcher keeps the one they hold, or gets the best that is free. */
function placeFor(
  { name, seat }: MessageOf<'reaction'>,
  claims: readonly Claim[],
  model: Model,
  size: Size,
): Place | undefined {
  const own = seat === null ? undefined : ownSpot(seat, model, size);
  if (own) return { id: `seat-${seat}`, face: around(own, OWN_FACE_SIZE) };
  const places = [...namedPlaces(model, size), ...inMargins(size)];
  const holderOf = ({ id }: Place): string | undefined => claims.find(({ place }) => place === id)?.holder;
  return places.find((place) => holderOf(place) === name) ?? places.find((place) => !holderOf(place));
}

const popUp = (box: Box): Key[] => [
  { at: 0, ...centreOf(box), scale: 0.3, alpha: 0 },
  { at: 0.12, scale: 1, alpha: 1, ease: 'Back.easeOut', still: true },
  { at: 0.2, scale: 0.88 },
  { at: 0.28, scale: 1 },
  { at: 0.88 },
  { at: 1, scale: 0.6, alpha: 0, ease: 'Quad.easeIn' },
];

function rowFor(name: string, { id, row }: Place): Cue[] {
  if (!row) return [];
  const panel = labelLook(row.panel, '', STRONG.size, STRONG.colour, COLOURS.ink);
  const words = wordsLook(row.name, sayName(name), { ...STRONG, size: 34, align: 'left' });
  return [
    hide(id, 0, 1),
    fade({ ...panel, edge: COLOURS.gold }, centreOf(row.panel), 0, 1, 'crowd'),
    fade(words, centreOf(row.name), 0, 1, 'crowd'),
  ];
}

export function reacted(
  message: MessageOf<'reaction'>,
  claims: readonly Claim[],
  model: Model,
  size: Size,
): Aside[] {
  const { reaction, name } = message;
  const place = placeFor(message, claims, model, size);
  if (!place) return [];
  const { id, face } = place;
  const cues = [
    sound(0, 'reaction', REACTIONS.indexOf(reaction)),
    ...rowFor(name, place),
    prop({ kind: 'reaction', reaction, w: face.w, h: face.h }, 'crowd', popUp(face)),
  ];
  return [{ cues, ms: REACTION_MS, claim: { place: id, holder: name } }];
}
