import type { RuleText } from '../../game';
import { type Message, msg } from '../../language/message';
import type { DeckPreset, Settings } from '../../party';
import { sameCards, standingOf, withStanding } from '../deck';
import { button, note, question } from '../items';
import {
  type Control,
  configure,
  type DeckCard,
  type Item,
  type MenuFacts,
  type Page,
  present,
  type Row,
  type Standing,
  send,
} from '../page';
import type { Place } from '../places';

const STANDING_NAMES: Record<Standing, Message> = {
  deck: msg('In the deck'),
  pinned: msg('Pinned'),
  out: msg('Left out'),
};

const ruleInterval = (count: number): Message =>
  msg('{count, plural, one {A new rule for every lost card} other {A new rule every # lost cards}}', {
    count,
  });

const settingsOf = ({ deck, pinned, ruleEvery }: DeckPreset): Partial<Settings> => ({
  deck,
  pinned,
  ruleEvery,
});

function deckCard(settings: Settings, rule: RuleText): DeckCard {
  const standing = standingOf(settings, rule.id);
  const choice = (wanted: Standing): Control => ({
    label: STANDING_NAMES[wanted],
    chosen: wanted === standing,
    action: configure(withStanding(settings, rule.id, wanted)),
  });
  return { rule, standing, choices: { out: choice('out'), deck: choice('deck'), pinned: choice('pinned') } };
}

export function deck({ party: { settings, stage }, rules, presets, shownOn }: MenuFacts): Page {
  const cards = rules.map((rule) => deckCard(settings, rule));
  const count = (wanted: Standing): number => cards.filter(({ standing }) => standing === wanted).length;
  const handPicked = !presets.some((preset) => sameCards(preset, settings));
  const presetControls = presets.map(
    (preset, index): Control => ({
      label: preset.name,
      detail: msg('{summary} {interval}.', {
        summary: preset.summary,
        interval: ruleInterval(preset.ruleEvery),
      }),
      chosen: sameCards(preset, settings) && preset.ruleEvery === settings.ruleEvery,
      action: handPicked ? { open: { page: 'preset', index } } : configure(settingsOf(preset)),
    }),
  );
  const summary = present(
    msg('{deck, number} in the deck, {pinned, number} pinned', {
      deck: count('deck'),
      pinned: count('pinned'),
    }),
    stage === 'game' ? msg('From the next game') : ruleInterval(settings.ruleEvery),
  );
  const own = button({
    label: msg('House cards'),
    detail: msg('Write rules of your own'),
    action: { open: { page: 'house-cards' } },
  });
  return {
    title: msg('Rule cards'),
    note: settings.mode === 'skrull' ? summary : msg('Classic Skull uses none of these'),
    groups: [
      { items: present<Item>(shownOn === 'phone' && own, { kind: 'deck', presets: presetControls, cards }) },
    ],
  };
}

export function switchPreset({ presets }: MenuFacts, { index }: Place<'preset'>): Page | null {
  const preset = presets[index];
  if (!preset) return null;
  return question(
    msg('Switch to “{name}”?', { name: preset.name }),
    msg(
      'It replaces the cards that you picked yourself, and brings a new rule {count, plural, one {for every lost card} other {every # lost cards}}.',
      { count: preset.ruleEvery },
    ),
    msg('Switch'),
    configure(settingsOf(preset), 'back'),
  );
}

export function houseCards({ party: { settings }, rules }: MenuFacts): Page {
  const rows = rules
    .filter(({ house }) => house)
    .map((rule): Row => {
      const { standing, choices } = deckCard(settings, rule);
      const isPinned = standing === 'pinned';
      return {
        key: rule.id,
        label: rule.name,
        detail: STANDING_NAMES[standing],
        rule,
        action: { open: { page: 'house-card', id: rule.id } },
        extras: [
          {
            label: msg('Pin {name}', { name: rule.name }),
            icon: 'pin',
            chosen: isPinned,
            action: choices[isPinned ? 'deck' : 'pinned'].action,
          },
        ],
      };
    });
  const items: Item[] = [
    button({ label: msg('Write a card'), tone: 'main', action: { open: { page: 'house-card' } } }),
    {
      kind: 'list',
      rows,
      empty: msg('Your own rules go into the deck with the others, and are kept for next time.'),
    },
    ...present(
      rows.length > 0 &&
        note(msg('Cards in the deck turn up at random. A pinned card is in play from the start.')),
    ),
    { kind: 'card-files' },
  ];
  return { title: msg('House cards'), groups: [{ items }] };
}

export function houseCard(facts: MenuFacts, { id }: Place<'house-card'>): Page | null {
  const groups = [{ items: [{ kind: 'card-editor', id } satisfies Item] }];
  if (id === undefined) return { title: msg('New card'), groups };
  if (!facts.houseCards.some((card) => card.id === id)) return null;
  const tools: Control[] = [
    { label: msg('Delete this card'), tone: 'danger', action: { open: { page: 'delete-card', id } } },
  ];
  return { title: msg('Edit card'), groups, tools };
}

export function deleteCard(facts: MenuFacts, { id }: Place<'delete-card'>): Page | null {
  const card = facts.houseCards.find((each) => each.id === id);
  if (!card) return null;
  return question(
    msg('Delete “{name}”?', { name: card.name }),
    msg('It leaves the deck for good. Games that were played with it keep it.'),
    msg('Delete'),
    send({ type: 'delete-card', card: id }, 'back'),
  );
}
