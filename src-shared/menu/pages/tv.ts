/** How the TV sounds, looks and speaks. A TV with no key has these two pages, and keeps its choices to itself. */
import { PSEUDO_LOCALE } from '../../language/locales';
import { msg, type Words } from '../../language/message';
import { availableLocales, languageName } from '../../language/page';
import { setting } from '../items';
import { type Control, configure, type Item, type MenuFacts, type Page, present } from '../page';

export function sound({ party: { settings }, you, shownOn }: MenuFacts): Page {
  const volume = (name: 'effectsVolume' | 'musicVolume', label: Words, fullLabel: Words): Item => ({
    kind: 'slider',
    label,
    fullLabel,
    value: settings[name],
    action: (value) => configure({ [name]: value }),
  });
  const screen = present<Control>(
    { label: msg('Full screen'), icon: 'screen', action: 'full-screen' },
    !you.hosting && { label: msg('TV language'), icon: 'globe', action: { open: { page: 'language' } } },
  );
  const items = present<Item>(
    volume('effectsVolume', msg('Effects'), msg('Effects volume')),
    volume('musicVolume', msg('Music'), msg('Music volume')),
    setting(settings, 'muted', msg('Sound'), [false, true], (muted) => (muted ? msg('Muted') : msg('On'))),
    you.hosting &&
      setting(settings, 'reducedMotion', msg('Motion'), [false, true], (reduced) =>
        reduced ? msg('Reduced') : msg('Full'),
      ),
    shownOn === 'tv' && { kind: 'choice', label: msg('Screen'), options: screen },
  );
  return {
    title: msg('Sound and screen'),
    note: you.hosting
      ? undefined
      : msg('This screen only watches. The host’s phone, or the Table link with its key, runs the party.'),
    groups: [{ items }],
  };
}

export function language({ party: { settings } }: MenuFacts): Page {
  const locales = availableLocales().filter((locale) => locale !== PSEUDO_LOCALE);
  const rows = [null, ...locales].map((locale) => ({
    label: locale ? languageName(locale) : msg('Same as the computer'),
    chosen: locale === settings.language,
    first: locale === settings.language,
    action: configure({ language: locale }),
  }));
  return {
    title: msg('TV language'),
    note: msg('Each phone has a language of its own.'),
    groups: [{ items: [{ kind: 'list', rows }] }],
  };
}
