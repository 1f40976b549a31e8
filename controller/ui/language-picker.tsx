import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { availableLocales, currentLocale, languageName, t } from '../../src-shared/language/page';
import { Icon } from './buttons';

export const ChooseLanguage = createContext<(locale: string) => void>(() => {});

/** A globe and each language's own name, so that it can be found by someone who reads none of the page. */
export function LanguagePicker(): JSX.Element {
  const choose = useContext(ChooseLanguage);
  const current = currentLocale();
  return (
    <div class="language" translate={false}>
      <Icon icon="globe" />
      <select
        aria-label={t('Language')}
        value={current}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {availableLocales()
          .filter((locale) => locale !== PSEUDO_LOCALE || locale === current)
          .map((locale) => (
            <option key={locale} value={locale} lang={locale}>
              {languageName(locale)}
            </option>
          ))}
      </select>
    </div>
  );
}
