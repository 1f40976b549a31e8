import { describe, expect, test } from 'vitest';
import { BUILT_IN, RULE_CARDS, ruleSetWith } from '../../src-main/game/deck';
import * as card from '../../src-main/game/rule-cards/registry';
import { defaultDeck, ruleTexts } from '../../src-main/game/rule-set';
import { saveCard } from '../../src-main/house-card-editing';
import { exportCards, importCards } from '../../src-main/house-card-file';
import { houseCardsSchema } from '../../src-main/house-card-schema';
import { rulePicture } from '../../src-shared/art/pictures';
import {
  HOUSE_FILE_BYTES,
  HOUSE_NAME_GRAPHEMES,
  HOUSE_PICTURES,
  HOUSE_TEXT_GRAPHEMES,
  MOST_HOUSE_CARDS,
} from '../../src-shared/house-cards';
import { english } from '../../src-shared/language/english';
import { game } from '../support/game';

const STARE = { name: 'Stare', text: 'Look the owner in the eye before you flip.' };
const STEEP = {
  name: 'Steep',
  text: 'Go big.',
  picture: 'hat',
  effects: [{ effect: 'lowest-opening', amount: 4 }, { effect: 'count-skulls' }],
};
const saved = (...drafts) => drafts.reduce((cards, draft) => saveCard(cards, draft).value.cards, []);
const playing = (draft, options) => {
  const houseCards = saved(draft);
  return game({ houseCards, rules: houseCards, ...options });
};
const pair = ['rose', 'rose'];

describe('in a game', () => {
  test('a card with no effect is in play, and changes nothing', () => {
    const told = playing(STARE).lay(pair, pair, pair);
    expect(told.table.rules).toHaveLength(1);
    expect(told.choices(0)).toEqual(game().lay(pair, pair, pair).choices(0));
  });

  test('both effects act, in the card’s name', () => {
    const told = playing(STEEP).lay(pair, pair, 'skull');
    expect(() => told.bid(0, 3)).toThrow('Steep: open at 4 or more.');
    expect(told.choices(0).because.map(({ text }) => text)).toEqual([
      'Steep: Open at 4 or more, if the table allows.',
    ]);
    expect(told.bid(0, 4).last('counted')).toEqual({ type: 'counted', skulls: 1, by: told.table.rules });
  });

  test('an effect that happens once does not stop the card’s other one', () => {
    const effects = [{ effect: 'return-lost-card', amount: 4 }, { effect: 'count-skulls' }];
    const told = playing({ ...STARE, effects }).starterLoses('dud');
    expect([told.cards, told.table.returned]).toEqual([[5, 5, 5], 1]);
    expect(told.lay('rose', 'rose', 'rose').bid(0, 2).story).toEqual(['bid', 'counted']);
    expect(told.starterLoses('dud').cards).toEqual([4, 5, 5]);
  });

  test('its words stay as typed', () => {
    const typed = { ...STEEP, name: "{n} <b>'\\u0041'", text: '{a, plural, #} $& <i>' };
    expect(() => playing(typed).lay(pair, pair, pair).bid(0, 3)).toThrow(`${typed.name}: open at 4 or more.`);
    expect(ruleTexts(ruleSetWith(saved(typed)), english).at(-1)).toMatchObject({
      name: typed.name,
      summary: typed.text,
      house: true,
      picture: 'hat',
    });
  });

  test('a built-in card that it makes pointless is passed over', () => {
    const deck = [card.sealedBids, card.noTakeBacks, card.earthquake, card.xRay];
    const effects = [{ effect: 'sealed-raises' }, { effect: 'shuffle-stacks' }];
    expect(playing({ ...STARE, effects }, { deck, drawsFirstRule: true }).table.rules.at(-1)).toBe('x-ray');
  });

  test('it is in the default deck of its own rule set, and in no other', () => {
    const [stare] = saved(STARE);
    expect(defaultDeck(ruleSetWith([stare]))).toEqual([...defaultDeck(BUILT_IN), stare.id]);
    expect(() => game({ rules: [stare] })).toThrow('There is no rule card');
  });
});

test('every card and every house picture has a drawing of its own', () => {
  const ids = ['default', ...RULE_CARDS.map(({ id }) => id), ...Object.keys(HOUSE_PICTURES)];
  expect(new Set(ids.map(rulePicture)).size).toBe(ids.length);
});

const FAULTS = [
  [{ name: undefined }, 'Give the card a name.'],
  [{ name: '\u200b\u3164 ' }, 'Give the card a name.'],
  [{ name: 'x'.repeat(31) }, 'name is too long: 30 characters'],
  [{ name: 'golden  GUN' }, 'already a card named “golden GUN”'],
  [{ text: 7 }, 'Write the card’s rule'],
  [{ text: 'x'.repeat(141) }, 'rule is too long: 140 characters'],
  [{ picture: 'constructor' }, 'There is no picture “constructor”.'],
  [{ efects: [] }, 'no field “efects”'],
  [{ effects: 'final-pass' }, 'a list of at most 2 effects'],
  [{ effects: [...STEEP.effects, { effect: 'final-pass' }] }, 'at most 2 effects'],
  [{ effects: [{ effect: 'fly' }] }, 'There is no effect “fly”.'],
  [{ effects: [null] }, 'There is no effect “null”.'],
  [{ effects: [{ effect: 'more-roses' }] }, 'needs an amount from 1 to 3'],
  [{ effects: [{ effect: 'more-roses', amount: 1.5 }] }, 'needs an amount from 1 to 3'],
  [{ effects: [{ effect: 'tallest-stack', amount: 0 }] }, 'needs an amount from 1 to 4'],
  [{ effects: [{ effect: 'final-pass', amount: 2 }] }, 'takes no amount'],
  [{ effects: [{ effect: 'final-pass' }, { effect: 'final-pass' }] }, 'the same effect twice'],
];

describe('saving', () => {
  test('needs only a name and a sentence, and gives what can be stored', () => {
    const cards = saved({ name: ' Stare\u202e ', text: 'Look\r\nfirst.' }, STEEP);
    expect(cards[0]).toEqual({
      id: expect.stringMatching(/^house-/),
      name: 'Stare',
      text: 'Look first.',
      picture: 'house',
      effects: [],
    });
    expect(houseCardsSchema.parse(cards)).toEqual(cards);
  });

  test('with an id edits that card in its place', () => {
    const cards = saved(STARE, STEEP);
    const edited = saveCard(cards, { ...cards[0], name: 'Glare' }).value.cards;
    expect(edited).toEqual([{ ...cards[0], name: 'Glare' }, cards[1]]);
    expect(saveCard(edited, STARE).value.id).not.toBe(cards[0].id);
    expect(english(saveCard([], cards[0]).message)).toBe('That card has been deleted.');
  });

  test('lets a card keep its own name through an edit, but not take another’s', () => {
    const cards = saved(STARE, STEEP);
    expect(saveCard(cards, { ...cards[0], text: 'Blink.' }).value.cards[0].text).toBe('Blink.');
    expect(english(saveCard(cards, { ...cards[0], name: 'steep' }).message)).toContain('already a card');
  });

  test('takes a second save of the same card for the first, but not a namesake’s', () => {
    const cards = saved(STARE, STEEP);
    expect(saveCard(cards, { ...STARE, name: ` ${STARE.name}` }).value).toEqual({ cards, id: cards[0].id });
    for (const draft of [
      { ...STARE, text: 'Blink.' },
      { ...STARE, id: cards[1].id },
    ])
      expect(english(saveCard(cards, draft).message)).toContain('already a card');
  });

  test.each(FAULTS)('refuses %j', (fault, cause) => {
    expect(english(saveCard([], { ...STARE, ...fault }).message)).toContain(cause);
  });

  test('stops at the limit, where the longest cards still fit one file', () => {
    const drafts = Array.from({ length: MOST_HOUSE_CARDS }, (_, number) => ({
      ...STEEP,
      name: `${number}`.padEnd(HOUSE_NAME_GRAPHEMES, '骨'),
      text: '👩🏽‍🚀'.repeat(HOUSE_TEXT_GRAPHEMES),
    }));
    const full = saved(...drafts);
    expect(english(saveCard(full, STARE).message)).toContain('room for 40 house cards');
    expect(importCards([], Buffer.from(exportCards(full))).value.cards).toEqual(full);
  });
});

describe('the file', () => {
  const cards = saved(STARE, STEEP);
  const text = exportCards(cards);
  const refusal = (content, existing = []) => english(importCards(existing, Buffer.from(content)).message);

  test.each([
    ['as exported', Buffer.from(text)],
    ['in UTF-16 with CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['as a bare list', Buffer.from(JSON.stringify([STARE, STEEP]))],
  ])('imports whole %s', (_, bytes) => {
    expect(importCards([], bytes).value).toEqual({ cards, added: cards.map(({ id }) => id) });
  });

  test('adds only the cards that are new, and never overwrites one', () => {
    expect(importCards(saved(STARE), Buffer.from(text)).value).toEqual({ cards, added: [cards[1].id] });
    expect(refusal(text, saved({ ...STEEP, text: 'Mine.' }))).toContain(
      'Card 2, “Steep”: There is already a card',
    );
  });

  test('does not take a card with an id for an edit', () => {
    const file = Buffer.from(JSON.stringify([{ ...STEEP, id: cards[0].id }]));
    expect(importCards(saved(STARE), file).value).toEqual({ cards, added: [cards[1].id] });
  });

  test.each(FAULTS)('names the card with %j, and the cause', (fault, cause) => {
    const said = refusal(JSON.stringify({ cards: [STEEP, { ...STARE, ...fault }] }));
    expect(said).toContain('name' in fault ? 'Card 2' : 'Card 2, “Stare”: ');
    expect(said).toContain(cause);
  });

  test.each([
    ['is empty', ''],
    ['is not valid JSON at line 2', '{\n"cards": ?'],
    ['holds no house cards', '{"mode": "skrull"}'],
    ['holds no house cards', 'null'],
    ['holds no house cards', '[]'],
    ['newer Skrull', '{"format": 2}'],
    ['nested too deeply', '['.repeat(5000) + ']'.repeat(5000)],
    ['too large', ' '.repeat(HOUSE_FILE_BYTES + 1)],
  ])('is refused when it %s', (cause, content) => {
    expect(refusal(content)).toContain(cause);
  });
});
