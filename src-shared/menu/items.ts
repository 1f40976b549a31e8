/** Shorthand for the pages' descriptions. */
import type { Words } from '../language/message';
import type { Settings } from '../party';
import { type Action, type Control, configure, type Item, type Page } from './page';
import type { Place } from './places';

export const note = (text: Words): Item => ({ kind: 'note', text });

export const button = (control: Control): Item => ({ kind: 'button', control });

/**
 * A row of values for one setting. A value from settings.json that the row lacks is added to it.
 * `askAt` gives the question, if any, that must be answered before a value is set.
 */
export function setting<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
  label: Words,
  values: readonly Settings[Name][],
  nameOf: (value: Settings[Name]) => Words,
  askAt?: (value: Settings[Name]) => Place | null,
): Item {
  const options = [...new Set([...values, settings[name]])].map((value) => {
    const open = askAt?.(value);
    const action = open ? { open } : configure({ [name]: value });
    return { label: nameOf(value), chosen: value === settings[name], action };
  });
  return { kind: 'choice', label, options };
}

export const question = (title: Words, detail: Words, yes: Words, action: Action): Page => ({
  title,
  note: detail,
  groups: [],
  confirm: { label: yes, tone: 'danger', action },
});
