/** Rule cards that a host writes: a name, a sentence, a picture and up to two effects from a closed list. */
import type { RuleId } from './game';
import { type Message, msg } from './language/message';

export const MOST_HOUSE_CARDS = 40;
export const MOST_HOUSE_EFFECTS = 2;
export const HOUSE_NAME_GRAPHEMES = 30;
export const HOUSE_TEXT_GRAPHEMES = 140;
export const HOUSE_FILE_BYTES = 128_000;

/** Each with its accessible name. `rulePicture` gives the drawing. */
export const HOUSE_PICTURES = {
  house: msg('A house'),
  eye: msg('An eye'),
  speech: msg('A speech bubble'),
  mug: msg('A mug'),
  music: msg('A musical note'),
  hat: msg('A hat'),
  hourglass: msg('An hourglass'),
  heart: msg('A heart'),
} satisfies Record<string, Message>;
export type HousePicture = keyof typeof HOUSE_PICTURES;
export const DEFAULT_HOUSE_PICTURE: HousePicture = 'house';

export interface EffectKind {
  /** A whole sentence. An effect with no `range` ignores `amount`. */
  label(amount: number): Message;
  range?: { least: number; most: number; usual: number };
}

const EFFECTS = {
  'fewest-cards-played': {
    label: (amount) =>
      msg(
        '{amount, plural, one {Play at least # card whenever you can.} other {Play at least # cards whenever you can.}}',
        { amount },
      ),
    range: { least: 2, most: 4, usual: 2 },
  },
  'tallest-stack': {
    label: (amount) =>
      msg(
        '{amount, plural, one {Once your stack has # card, you cannot add to it.} other {Once your stack has # cards, you cannot add to it.}}',
        { amount },
      ),
    range: { least: 1, most: 4, usual: 3 },
  },
  'random-card': { label: () => msg('Each round starts with a random card down.') },
  'follow-up': { label: () => msg('Play and open the bidding in one turn.') },
  'lowest-opening': {
    label: (amount) => msg('Open at {amount} or more, if the table allows.', { amount }),
    range: { least: 3, most: 10, usual: 4 },
  },
  'opening-die': { label: () => msg('A die decides the opening bid.') },
  'count-skulls': { label: () => msg('The opening bid reveals how many Skulls are down.') },
  'smallest-raise': {
    label: (amount) => msg('A raise adds at least {amount}, if the table allows.', { amount }),
    range: { least: 2, most: 5, usual: 3 },
  },
  'final-pass': { label: () => msg('A pass is final.') },
  'sealed-raises': { label: () => msg('Everyone answers the opening bid in secret.') },
  'shuffle-stacks': { label: () => msg('Stacks are shuffled when bidding ends.') },
  'more-roses': {
    label: (amount) =>
      msg(
        '{amount, plural, one {A challenger needs # Rose more than the bid.} other {A challenger needs # Roses more than the bid.}}',
        { amount },
      ),
    range: { least: 1, most: 3, usual: 1 },
  },
  'fewer-roses': {
    label: (amount) =>
      msg(
        '{amount, plural, one {A challenger needs # Rose fewer than the bid.} other {A challenger needs # Roses fewer than the bid.}}',
        { amount },
      ),
    range: { least: 1, most: 3, usual: 1 },
  },
  'any-stack-first': { label: () => msg('Your own stack need not come first.') },
  'bottom-flips': { label: () => msg('You may flip the bottom card of a stack.') },
  'finish-stacks': { label: () => msg('Start on a rival’s stack, and you must finish it.') },
  'duds-are-skulls': { label: () => msg('Duds count as Skulls.') },
  'own-duds-are-roses': { label: () => msg('Your own Duds count as Roses.') },
  'own-loss-cost': {
    label: (amount) =>
      msg(
        '{amount, plural, one {Losing on your own stack costs # card.} other {Losing on your own stack costs # cards.}}',
        { amount },
      ),
    range: { least: 2, most: 5, usual: 2 },
  },
  'point-lost': { label: () => msg('Lose a challenge, and you lose your point too.') },
  'losses-shown': { label: () => msg('Lost cards are shown to everyone.') },
  'return-lost-card': {
    label: (amount) =>
      msg(
        '{amount, plural, one {Once, players with only # card get a lost card back.} other {Once, players with # cards or fewer get a lost card back.}}',
        { amount },
      ),
    range: { least: 1, most: 4, usual: 3 },
  },
} satisfies Record<string, EffectKind>;

export type HouseEffectId = keyof typeof EFFECTS;
/** In the order in which they act in a round. */
export const HOUSE_EFFECTS: Record<HouseEffectId, EffectKind> = EFFECTS;
export const HOUSE_EFFECT_IDS = Object.keys(EFFECTS) as HouseEffectId[];

export interface HouseEffect {
  effect: HouseEffectId;
  /** Present exactly when the effect has a `range`. */
  amount?: number;
}

export interface HouseCard {
  id: RuleId;
  name: string;
  text: string;
  picture: HousePicture;
  effects: HouseEffect[];
}

/** As `save-card` takes it: with an `id` it edits that card. */
export type HouseCardDraft = Pick<HouseCard, 'name' | 'text'> & Partial<HouseCard>;

export const effectLabel = ({ effect, amount = 0 }: HouseEffect): Message =>
  HOUSE_EFFECTS[effect].label(amount);
