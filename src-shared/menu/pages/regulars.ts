/** Tidying the club's records. */
import type { Regular } from '../../club';
import { type Message, msg } from '../../language/message';
import { currentLocale } from '../../language/page';
import { question } from '../items';
import { type Item, type MenuFacts, type Page, type Row, send } from '../page';
import type { Place } from '../places';

export const recordOf = ({ games, wins }: Regular): Message[] => [
  msg('{count, plural, one {# game} other {# games}}', { count: games }),
  msg('{count, plural, one {# win} other {# wins}}', { count: wins }),
];

const find = (facts: MenuFacts, name: string): Regular | undefined =>
  facts.regulars?.find((each) => each.name === name);

/** By name, which puts two spellings of one person side by side. */
const rowsOf = (all: Regular[], placeOf: (name: string) => Place): Row[] =>
  [...all]
    .sort((one, other) => one.name.localeCompare(other.name, currentLocale(), { numeric: true }))
    .map((each) => ({
      key: each.name,
      label: each.name,
      detail: recordOf(each),
      action: { open: placeOf(each.name) },
    }));

export function regulars(facts: MenuFacts): Page {
  const rows = rowsOf(facts.regulars ?? [], (name) => ({ page: 'regular', name }));
  return {
    title: msg('Regulars'),
    note: msg('Pick someone to rename, merge or forget.'),
    groups: [
      { items: [{ kind: 'list', rows, empty: msg('Everyone who finishes a game is remembered here.') }] },
    ],
  };
}

export function regular(facts: MenuFacts, { name }: Place<'regular'>): Page | null {
  const who = find(facts, name);
  if (!who) return null;
  const items: Item[] = [
    {
      kind: 'form',
      fields: [{ label: msg('Name'), initial: name }],
      submit: msg('Rename'),
      action: ([to = '']) => send({ type: 'rename-regular', name, to }, 'back'),
    },
    {
      kind: 'choice',
      label: msg('Listed twice?'),
      options: [
        {
          label: msg('Merge with another'),
          off: facts.regulars?.length === 1,
          action: { open: { page: 'merge', name } },
        },
      ],
    },
    {
      kind: 'choice',
      label: msg('Their record'),
      options: [{ label: msg('Forget'), tone: 'danger', action: { open: { page: 'forget', name } } }],
    },
  ];
  return { title: name, note: recordOf(who), groups: [{ items }] };
}

export function merge(facts: MenuFacts, { name }: Place<'merge'>): Page | null {
  if (!find(facts, name)) return null;
  const all = rowsOf(facts.regulars ?? [], (into) => ({ page: 'merge-into', name, into }));
  const own = all.findIndex(({ key }) => key === name);
  // The TV opens a long list beside the name, where its other spelling is likeliest to be.
  const rows = all
    .filter(({ key }) => key !== name)
    .map((row, index) => ({ ...row, first: index === own - 1 }));
  return {
    title: msg('Merge'),
    note: msg('Who is {name} really?', { name }),
    groups: [{ items: [{ kind: 'list', rows }] }],
  };
}

export const mergeInto = (facts: MenuFacts, { name, into }: Place<'merge-into'>): Page | null =>
  find(facts, name) && find(facts, into)
    ? question(
        msg('Merge the two?'),
        msg('The games of {name} become those of {into}. This cannot be undone.', { name, into }),
        msg('Merge'),
        send({ type: 'merge-regulars', name, into }, 'back'),
      )
    : null;

export const forget = (facts: MenuFacts, { name }: Place<'forget'>): Page | null =>
  find(facts, name)
    ? question(
        msg('Forget {name}?', { name }),
        msg('Their games, wins and rating leave the hall of fame for good.'),
        msg('Forget'),
        send({ type: 'forget-regular', name }, 'back'),
      )
    : null;
