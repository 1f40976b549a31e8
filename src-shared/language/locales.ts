export const ENGLISH = 'en';
/** English made 40% longer and accented, to find clipped and hard-coded text. No menu offers it. */
export const PSEUDO_LOCALE = 'en-XA';

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

const languageOf = (locale: string): string => locale.toLowerCase().replace(/[-_].*/, '');

export const directionOf = (locale: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.includes(languageOf(locale)) ? 'rtl' : 'ltr';

/** The first wish that can be met, exactly or in another region's form. Failing that, English. */
export function bestLocale(wishes: readonly string[], available: readonly string[]): string {
  for (const wish of wishes) {
    const found =
      available.find((locale) => locale.toLowerCase() === wish.toLowerCase()) ??
      available.find((locale) => locale !== PSEUDO_LOCALE && languageOf(locale) === languageOf(wish));
    if (found) return found;
  }
  return ENGLISH;
}

/** A language's name for itself, such as "Español". */
export function nameOfLocale(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(languageOf(locale)) ?? locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
