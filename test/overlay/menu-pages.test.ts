/** The host's menu as data, described from what a real host sends. */
import { afterAll, expect, test } from 'vitest';
import { english } from '../../src-shared/language/english';
import { act } from '../../src-shared/menu/act';
import { describe } from '../../src-shared/menu/describe';
import { offersFor } from '../../src-shared/menu/offers';
import { FIRST_TO } from '../../src-shared/party';
import { joinPhones } from '../support/socket-client';
import { openLivingRoom } from './living-room';

const room = await openLivingRoom();
const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
afterAll(() => room.close());

const pageAt = (place) => describe(place, { ...room.remote.state, shownOn: 'tv' });
const itemsAt = (place) => pageAt(place).groups.flatMap(({ items }) => items);

test('a value from settings.json that the menu does not offer is still shown as chosen', async () => {
  await room.remote.must({ type: 'configure', settings: { mostRules: 7 } });
  const { options } = itemsAt({ page: 'format' }).find(
    ({ label }) => english(label) === 'Most rules in play',
  );
  expect(options.filter(({ chosen }) => chosen).map(({ label }) => english(label))).toEqual(['7']);
});

test.each([
  ['classic', ['Format', 'Sudden death from round', 'Seats']],
  ['skrull', ['Format', 'New rules', 'Most rules in play', 'Sudden death from round', 'Seats']],
])('in %s, the Format page has just the settings that matter', async (mode, labels) => {
  await phones[0].must({ type: 'configure', settings: { mode } });
  await room.remote.until(({ party }) => party.settings.mode === mode);
  expect(itemsAt({ page: 'format' }).map(({ label }) => english(label))).toEqual(labels);
});

test('every preset says how often it brings a new rule', () => {
  const [{ presets }] = itemsAt({ page: 'cards' });
  const said = presets.map(({ detail }) => english(detail));
  expect(said).toEqual(
    room.remote.state.presets.map(({ summary, ruleEvery }) =>
      ruleEvery === 1
        ? `${summary} A new rule for every lost card.`
        : `${summary} A new rule every ${ruleEvery} lost cards.`,
    ),
  );
});

test('a question goes when it is overtaken', async () => {
  const [guest] = room.keep(await joinPhones(room.host, ['Dee']));
  const removal = { page: 'remove', id: guest.state.you.member.id };
  await room.remote.until(({ party }) => party.players.length === 4);
  expect(english(pageAt(removal).title)).toBe('Remove Dee?');
  await guest.must({ type: 'leave' });
  await room.remote.until(({ party }) => party.players.length === 3);
  expect(pageAt(removal)).toBeNull();

  await room.throwGame(phones, phones[0], () => {
    expect(pageAt({ page: 'end-game' })).toHaveProperty('confirm');
    expect(offersFor(room.remote.state.party)).toEqual([]);
  });
  for (const page of ['end-game', 'play-unsaved', 'forget-wifi', 'rounds'])
    expect(pageAt({ page })).toBeNull();
});

test('a refusal stops an action, and leaves the menu where it is', async () => {
  const done = [];
  const screen = {
    send: async ({ type }) => done.push(type) && type !== 'teach',
    close: () => done.push('closed'),
  };
  await act(screen, { send: [{ type: 'pause' }, { type: 'teach' }, { type: 'start' }], after: 'close' });
  await act(screen, { send: [{ type: 'lock' }], after: 'close' });
  expect(done).toEqual(['pause', 'teach', 'lock', 'closed']);
});

test.each([0, 1, 2, 3])(
  'at %i wins of three, the menu asks about just those lengths that would wipe the series',
  async (wins) => {
    const configure = (firstTo) => room.remote.must({ type: 'configure', settings: { firstTo } });
    const lead = () => room.remote.state.party.series?.wins[0].wins ?? 0;
    for (const [index, firstTo] of FIRST_TO.entries()) {
      await configure(0);
      await configure(3);
      for (let won = 0; won < wins; won++) await room.throwGame(phones, phones[0]);
      expect(lead()).toBe(wins);
      const { options } = itemsAt({ page: 'game' }).find(
        ({ label }) => english(label) === 'Series: first to',
      );
      const { open } = options[index].action;
      const { action } = open ? pageAt(open).confirm : options[index];
      await room.remote.must(action.send[0]);
      expect(room.remote.state.party.settings.firstTo).toBe(firstTo);
      expect({ firstTo, asked: Boolean(open) }).toEqual({ firstTo, asked: lead() < wins });
      if (open) expect(pageAt(open)).toBeNull();
    }
  },
);
