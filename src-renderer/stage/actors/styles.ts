import { COLOURS } from '../../../src-shared/art/palette';
import { SMALLEST_TEXT } from '../look';

export const HEADING = { size: 40, font: 'title', colour: COLOURS.gold } as const;
export const STRONG = { size: SMALLEST_TEXT, font: 'bold', colour: COLOURS.bone } as const;
export const QUIET = { size: SMALLEST_TEXT, font: 'plain', colour: COLOURS.mist } as const;

/** The unfilled part of a bar. */
export const TROUGH = '#4a3760';
/** Rose red, lightened until it reads on the felt. */
export const ALARM = '#ff7d97';
/** Rose red, darkened until bone reads on it. */
export const WINE = '#b81640';
