import { currentLocale } from './page';

/** A number that stands alone, in the language's own digits. Ratings read better with no separator. */
export const figure = (value: number): string =>
  value.toLocaleString(currentLocale(), { useGrouping: false });
