/** What a piece looks like, as plain data. Equal looks share one texture, painted once. */
import type { Card, RuleId, RuleText } from '../../src-shared/game';
import { EMBLEMS, type Emblem, type Reaction } from '../../src-shared/party';
import { gistOf } from '../../src-shared/wording/cast';
import type { Box, Point, Size } from './layout/geometry';

/** Nothing on the TV is smaller, so that it can be read from a sofa. */
export const SMALLEST_TEXT = 28;

export type Font = 'title' | 'bold' | 'plain';
export type Icon = 'crown' | 'eye' | 'envelope' | 'star' | 'petal' | 'paper' | 'hand' | 'ghost' | 'heart';

export interface Lettering {
  text: string;
  /** The most that it may be: long text wraps and shrinks, but is never cut. */
  size: number;
  font: Font;
  colour: string;
  /** `start` is the right in a language that is read from there. */
  align?: 'left' | 'centre' | 'right' | 'start';
  /** A dark rim, for words that may lie across cards. */
  outlined?: true;
}

export interface Plate {
  name: string;
  emblem: Emblem;
  state: 'waiting' | 'awaited' | 'out';
  owned: number;
  dealt: number;
  points: number;
  /** In a reel, the hand lies where the count of cards would be. */
  showsHand: boolean;
}

export interface Candle extends Point {
  height: number;
}

export interface Room {
  top: Box;
  /** A picture frame on the wall, for the lobby's QR code. */
  frame: Box | null;
  candles: Candle[];
  /** The felt is red. */
  isSuddenDeath: boolean;
}

export interface RuleCard {
  /** Null for the reminders that stand in for rules. */
  id: RuleId | null;
  picture: string | null;
  name: string;
  summary: string;
  /** A large card, a row of the rack with or without its summary, or only the picture. */
  form: 'poster' | 'full' | 'named' | 'picture';
  lit: boolean;
}

type Drawing =
  | ({ kind: 'words' } & Lettering)
  /** Words on a rounded label. A `snug` one is only as wide as they are. */
  | ({ kind: 'label'; fill: string; edge?: string; snug?: true } & Lettering)
  | ({ kind: 'plate' } & Plate)
  | ({ kind: 'room' } & Room)
  /** `under` is the back that a reel sees this face through. */
  | { kind: 'card'; side: Card | Emblem; under?: Emblem }
  | { kind: 'medal'; text: string; colour: string }
  | { kind: 'ring'; colour: string }
  | { kind: 'glow'; colour: string }
  | { kind: 'shade' }
  | { kind: 'flame' }
  | { kind: 'icon'; icon: Icon; colour: string }
  | { kind: 'flag'; emblem: Emblem }
  | { kind: 'die'; pips: number }
  | { kind: 'qr'; text: string }
  | { kind: 'bar'; parts: { share: number; colour: string }[] }
  | { kind: 'banner'; colour: string }
  | { kind: 'reaction'; reaction: Reaction }
  | ({ kind: 'rule' } & RuleCard);

export type Look = Drawing & Size;
export type LookOf<Kind extends Look['kind']> = Extract<Look, { kind: Kind }>;

export const isBack = (side: Card | Emblem): side is Emblem => EMBLEMS.some((emblem) => emblem === side);

export const cardLook = (side: Card | Emblem, size: number): LookOf<'card'> => ({
  kind: 'card',
  side,
  w: size,
  h: size,
});

export const iconLook = (icon: Icon, colour: string, size: number): LookOf<'icon'> => ({
  kind: 'icon',
  icon,
  colour,
  w: size,
  h: size,
});

export const medalLook = (value: number, colour: string, size: number): LookOf<'medal'> => ({
  kind: 'medal',
  text: String(value),
  colour,
  w: size,
  h: size,
});

export const glowLook = (colour: string, size: number): Look => ({ kind: 'glow', colour, w: size, h: size });

export const wordsLook = ({ w, h }: Size, text: string, style: Omit<Lettering, 'text'>): Look => ({
  kind: 'words',
  text,
  ...style,
  w,
  h,
});

export function ruleLook(
  { w, h }: Size,
  rule: RuleText,
  form: RuleCard['form'],
  lit = false,
): LookOf<'rule'> {
  const { id, name } = rule;
  return { kind: 'rule', id, picture: rule.picture ?? id, name, summary: gistOf(rule), form, lit, w, h };
}

export function labelLook(
  { w, h }: Size,
  text: string,
  size: number,
  colour: string,
  fill: string,
): LookOf<'label'> {
  return { kind: 'label', text, size, font: 'bold', colour, fill, w, h };
}

/** About how tall a text is at the smallest size, for a layout that has no canvas to measure it on. */
export function heightOfText(text: string, width: number): number {
  const wide = text.match(/[\p{sc=Han}\p{Extended_Pictographic}]/gu)?.length ?? 0;
  return 32 * Math.ceil(((text.length + wide) * SMALLEST_TEXT) / 2 / width);
}
