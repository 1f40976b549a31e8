import { DEFAULT_SEATS, type Table } from '../src-shared/game';

export const isBigTable = ({ seats }: Table): boolean => seats.length > DEFAULT_SEATS;

/** The classes by which styles/crowded.css makes room for this many players. */
export const crowdingOf = (table: Table): string => (isBigTable(table) ? 'any-table big-table' : 'any-table');
