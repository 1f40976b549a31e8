import { expect, test } from 'vitest';
import { english } from '../../src-shared/language/english';
import { partyRig } from '../support/party-rig';

/** A language in which every message is marked, and users' own text is not. */
const marked = (words) => (typeof words === 'string' ? words : `«${english(words)}»`);
const sayIn = (locale) => (locale === 'xx' ? marked : english);

/** Every text with a space in it is a sentence or a title, since no name here has one. */
function phrases(screen) {
  const found = new Set();
  for (const line of screen.messages)
    JSON.stringify(line, (_, value) => {
      if (typeof value === 'string' && value.includes(' ')) found.add(value);
      return value;
    });
  return [...found];
}

test('every sentence of an evening reaches each socket in its own language', () => {
  const rig = partyRig({ sayIn });
  const tv = rig.connect({ ...rig.tv.hello, locale: 'xx' });
  const ana = rig.scan(undefined, { locale: 'xx' });
  ana.send({ type: 'join', name: ' ' });
  ana.must({ type: 'join', name: 'Ana', firstGame: true });
  rig.phones.push(ana);
  ana.must({ type: 'teach', mode: 'skrull' });
  const [, bo] = rig.start(['Bo', 'Chidi'], {
    pinned: ['golden-gun', 'tall-order'],
    turnSeconds: 15,
    ruleChoice: true,
  });
  ana.move({ type: 'bid', amount: 99 });
  rig.clock.advance(15_000);
  rig.scan().must({ type: 'ask-seat', player: bo.id });
  rig.playOut();
  ana.must({ type: 'highlights' });
  ana.must({ type: 'replay', game: ana.party.game });
  rig.clock.runUntil(() => !tv.party.reel.playing);
  rig.store.failure = 'ENOSPC';
  ana.send({ type: 'start' });
  rig.connect(ana.hello);

  for (const screen of [ana, tv]) {
    expect(phrases(screen).length).toBeGreaterThan(80);
    expect(phrases(screen).filter((text) => !text.startsWith('«'))).toEqual([]);
  }
  expect(bo.wire.join()).not.toContain('«');
});

test('a change of language brings the welcome, the party and the frame again', () => {
  const rig = partyRig({ sayIn });
  const [ana] = rig.start();
  const { id } = ana.prompt;
  const from = ana.messages.length;
  ana.must({ type: 'set-locale', locale: 'xx' });
  expect(ana.messages.slice(from).map(({ type }) => type)).toEqual(['welcome', 'party', 'frame', 'ack']);
  expect(ana.prompt).toMatchObject({ id, decision: { open: { blocked: expect.stringMatching(/^«/) } } });
});
