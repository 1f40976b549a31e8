/** What the menus call things. */
import type { Period } from '../club';
import type { Card, Mode } from '../game';
import { type Message, msg } from '../language/message';
import type { BotLevel } from '../party';

export const PERIOD_NAMES: Record<Period, Message> = {
  tonight: msg('Tonight'),
  month: msg('This month'),
  all: msg('All time'),
};

export const LEVEL_NAMES: Record<BotLevel, Message> = {
  easy: msg('Easy'),
  normal: msg('Normal'),
  hard: msg('Hard'),
};

export const MODE_CARDS: Record<Mode, Card[]> = {
  skrull: ['skull', 'rose', 'dud'],
  classic: ['skull', 'rose'],
};

export const MODE_LINES: Record<Mode, Message> = {
  skrull: msg('Adds a Dud, and rule cards that keep changing the game.'),
  classic: msg('Three Roses, one Skull, and nothing but nerve.'),
};
