import { DEFAULT_SEATS, type Table } from '../src-shared/game';

/** More players than this need a third row of the roster. */
const SEATS_IN_TWO_ROWS = 4;

export const isFullTable = ({ seats }: Table): boolean => seats.length > SEATS_IN_TWO_ROWS;
export const isBigTable = ({ seats }: Table): boolean => seats.length > DEFAULT_SEATS;

/** The classes by which styles/crowded.css makes room for this many players. */
export const crowdingOf = (table: Table): string =>
  isBigTable(table) ? 'full-table big-table' : isFullTable(table) ? 'full-table' : '';
