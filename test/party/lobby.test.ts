import { describe, expect, test } from 'vitest';
import { NAMES, partyRig } from '../support/party-rig';

const names = (list) => list.map(({ name }) => name);

describe('the door', () => {
  test('needs the code or the key, and says nothing to anyone else', () => {
    const rig = partyRig();
    for (const hello of [
      { role: 'phone', code: 'AAAA', token: 'a-token-of-some-length' },
      { role: 'table' },
      { role: 'table', key: 'wrong' },
    ]) {
      expect(rig.connect({ type: 'hello', ...hello })).toMatchObject({ admitted: false, messages: [] });
    }
  });

  test('takes a code as people type it', () => {
    const rig = partyRig();
    const code = ` ${[...rig.party.code.toLowerCase()].join(' ')}/`;
    expect(
      rig.connect({ type: 'hello', role: 'phone', code, token: 'a-token-of-some-length' }).admitted,
    ).toBe(true);
  });

  test('a table without the key is view-only', () => {
    const rig = partyRig();
    const tv = rig.connect({ type: 'hello', role: 'table', code: rig.party.code, key: 'wrong' });
    expect(tv.state.you.hosting).toBe(false);
    expect(tv.send({ type: 'add-bot', level: 'easy' })).toMatchObject({ code: 'forbidden' });
    expect(tv.send({ type: 'join', name: 'Telly' })).toMatchObject({ code: 'forbidden' });
  });
});

describe('joining', () => {
  test('the first phone is the host, and everyone gets an emblem of their own', () => {
    const rig = partyRig();
    const phones = NAMES.map(rig.join);
    expect(phones.map(({ state }) => state.you.hosting)).toEqual([true, false, false, false, false, false]);
    expect(new Set(rig.tv.party.players.map(({ emblem }) => emblem)).size).toBe(6);
  });

  test('twice, or again after a lost reply, is one seat', () => {
    const rig = partyRig();
    const ana = rig.join('Ana');
    ana.must({ type: 'join', name: 'Ana' });
    ana.reconnect().must({ type: 'join', name: 'Ana' });
    expect(names(rig.tv.party.players)).toEqual(['Ana']);
  });

  test('a seventh guest watches, and gets the first seat that comes free', () => {
    const rig = partyRig();
    const [, bo] = NAMES.map(rig.join);
    const gus = rig.join('Gus');
    expect(gus.state.you.member.seat).toBeNull();
    bo.must({ type: 'leave' });
    expect(gus.state.you.member.seat).toBe(5);
    expect(bo.state.you.member).toBeNull();
  });

  test('a person takes a bot’s seat in a full lobby', () => {
    const rig = partyRig();
    for (let bots = 0; bots < 6; bots++) rig.tv.must({ type: 'add-bot', level: 'easy' });
    expect(rig.tv.send({ type: 'add-bot', level: 'easy' }).reason).toBe('All 6 seats are taken.');
    expect(rig.join('Ana').state.you.member.seat).toBe(5);
    expect(rig.tv.party.players.filter(({ bot }) => bot)).toHaveLength(5);
  });

  test('a locked party turns newcomers away, but not its own', () => {
    const rig = partyRig();
    const ana = rig.join('Ana');
    ana.must({ type: 'lock', locked: true });
    expect(rig.scan().send({ type: 'join', name: 'Bo' }).reason).toMatch(/locked/);
    expect(ana.reconnect().state.you.member.seat).toBe(0);
  });

  test('a full audience makes room by forgetting someone who has gone', () => {
    const rig = partyRig();
    for (let guest = 0; guest < 256; guest++) rig.join(`Guest ${guest}`);
    const late = rig.scan();
    expect(late.send({ type: 'join', name: 'Late' }).reason).toBe('This party is full.');
    rig.phones[100].drop();
    late.must({ type: 'join', name: 'Late' });
    expect(names(rig.tv.party.audience)).not.toContain('Guest 100');

    rig.tv.must({ type: 'make-host', member: late.id });
    late.drop();
    expect(rig.scan().send({ type: 'join', name: 'Later' }).reason).toBe('This party is full.');
  });
});

describe('starting', () => {
  test('with fewer than three says why not', () => {
    const rig = partyRig();
    const [ana] = ['Ana', 'Bo'].map(rig.join);
    const reason = 'A game needs at least 3 players. Wait for 1 more, or add a bot.';
    expect(ana.party.cannotStart).toBe(reason);
    expect(ana.send({ type: 'start' }).reason).toBe(reason);
  });

  test('twice starts one game', () => {
    const rig = partyRig();
    const [ana] = rig.start();
    expect(ana.send({ type: 'start' }).type).toBe('refused');
    expect(rig.store.files.games.size).toBe(1);
  });

  test('Skrull starts from the host, with the pinned cards and one from the chosen deck', () => {
    const rig = partyRig();
    const [ana, bo, chidi] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
    ana.must({ type: 'reorder', order: [bo.id, chidi.id, ana.id] });
    rig.start([], { deck: ['x-ray'], pinned: ['underdog'], ruleEvery: 4 });
    expect(rig.tv.table).toMatchObject({ starter: 2, rules: ['underdog', 'x-ray'], ruleEvery: 4 });
  });

  test('Skrull starts from seat 0 when the host sits out', () => {
    const rig = partyRig();
    const host = rig.join('Host');
    host.must({ type: 'want-seat', wanted: false });
    rig.start(3);
    expect(rig.tv.table.starter).toBe(0);
    expect(host.state.you).toMatchObject({ hosting: true, member: { seat: null } });
  });

  test('Classic starts from the host’s choice, or by lot', () => {
    const chosen = partyRig();
    const starter = NAMES.map(chosen.join)[4].id;
    chosen.start([], { mode: 'classic', starter });
    expect(chosen.tv.table).toMatchObject({ starter: 4, rules: [] });

    const drawn = [1, 2, 3, 4, 5, 6].map(
      (seed) => partyRig({ seed }).start(6, { mode: 'classic' })[0].table.starter,
    );
    expect(new Set(drawn).size).toBeGreaterThan(1);
  });
});

describe('the host', () => {
  test.each([
    { type: 'start' },
    { type: 'end-game' },
    { type: 'new-evening' },
    { type: 'configure', settings: { muted: true } },
    { type: 'pause', paused: true },
    { type: 'lock', locked: true },
    { type: 'add-bot', level: 'hard' },
    { type: 'stand-in', player: 'm1', level: 'easy' },
    { type: 'remove', member: 'm1' },
    { type: 'rename', member: 'm1', name: 'Oops' },
    { type: 'make-host', member: 'm2' },
    { type: 'claim-host' },
    { type: 'reorder', order: ['m2', 'm1'] },
    { type: 'answer-request', request: 'r1', approved: true },
    { type: 'show', screen: 'qr' },
    { type: 'pick-address', address: '192.168.1.20' },
    { type: 'set-wifi', wifi: null },
    { type: 'dismiss', notice: 'disk' },
    { type: 'play-unsaved' },
    { type: 'list-games' },
    { type: 'teach', mode: 'skrull' },
    { type: 'replay', game: 'any' },
    { type: 'reel', action: 'close' },
    { type: 'reel-to', round: 1 },
    { type: 'swap', out: 'm1', in: 'm2' },
    { type: 'save-card', card: { name: 'Mine', text: 'I win.' } },
    { type: 'delete-card', card: 'any' },
    { type: 'export-cards' },
    { type: 'import-cards', data: '' },
    { type: 'rename-regular', name: 'Ana', to: 'Oops' },
    { type: 'merge-regulars', name: 'Ana', into: 'Bo' },
    { type: 'forget-regular', name: 'Ana' },
  ])('alone may $type', (command) => {
    const rig = partyRig();
    const [, bo] = ['Ana', 'Bo'].map(rig.join);
    const before = rig.tv.wire.length;
    expect(bo.send(command)).toMatchObject({ type: 'refused', code: 'forbidden' });
    expect(rig.tv.wire).toHaveLength(before);
  });

  test('renames anyone, and a guest only themselves', () => {
    const rig = partyRig();
    const [ana, bo] = ['Ana', 'Bo'].map(rig.join);
    ana.must({ type: 'rename', member: bo.id, name: 'Beau' });
    expect(bo.send({ type: 'rename', member: bo.id, name: 'ANA' }).reason).toMatch(/already has that name/);
    bo.must({ type: 'rename', member: bo.id, name: 'BEAU' });
    expect(names(rig.tv.party.players)).toEqual(['Ana', 'BEAU']);
  });

  test('passes the role on, by choice or by leaving', () => {
    const rig = partyRig();
    const [ana, bo, chidi] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
    ana.must({ type: 'make-host', member: bo.id });
    expect([ana, bo].map(({ state }) => state.you.hosting)).toEqual([false, true]);
    ana.drop();
    bo.must({ type: 'leave' });
    expect(chidi.state.you.hosting).toBe(true);
  });

  test('whose phone has died can be relieved after 20 seconds', () => {
    const rig = partyRig();
    const [ana, bo] = ['Ana', 'Bo'].map(rig.join);
    ana.drop();
    rig.clock.advance(19_000);
    expect(bo.send({ type: 'claim-host' }).type).toBe('refused');
    rig.clock.advance(1000);
    expect(bo.party.hostAway).toBe(true);
    bo.must({ type: 'claim-host' });
    expect(bo.party).toMatchObject({ hostName: 'Bo', hostAway: false });
  });

  test('cannot reorder with a list that is out of date, or set a card that does not exist', () => {
    const rig = partyRig();
    const [ana, bo] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
    expect(ana.send({ type: 'reorder', order: [bo.id, ana.id, ana.id] }).code).toBe('stale');
    expect(ana.send({ type: 'configure', settings: { pinned: ['nonesuch'] } }).type).toBe('refused');
    expect(names(ana.party.players)).toEqual(['Ana', 'Bo', 'Chidi']);
  });

  test('shares the Wi-Fi password with the keyed TV alone, and it reaches no file', () => {
    const rig = partyRig();
    const viewer = rig.connect({ type: 'hello', role: 'table', code: rig.party.code });
    const [ana, bo] = ['Ana', 'Bo'].map(rig.join);
    rig.party.setReach({ joinUrl: null, address: null, addresses: [], platform: 'linux', trouble: null });
    ana.must({ type: 'set-wifi', wifi: { name: 'Home', password: 'hunter-two' } });
    rig.join('Chidi');
    expect(rig.tv.state.reach.wifi.password).toBe('hunter-two');
    expect(JSON.stringify([viewer.wire, ana.wire, bo.wire, rig.store.files])).not.toContain('hunter-two');
  });
});

test('an emblem can be taken from a bot, but not from a person', () => {
  const rig = partyRig();
  const [ana] = ['Ana', 'Bo'].map(rig.join);
  ana.must({ type: 'add-bot', level: 'easy' });
  expect(ana.send({ type: 'pick-emblem', emblem: 'sun' }).reason).toBe('Someone else has that emblem.');
  ana.must({ type: 'pick-emblem', emblem: 'leaf' });
  expect(ana.party.players.map(({ emblem }) => emblem)).toEqual(['leaf', 'sun', 'moon']);
});

test('no token, hash or key reaches any socket, and no token reaches the disk', () => {
  const rig = partyRig();
  const phones = rig.start();
  rig.scan().must({ type: 'ask-seat', player: phones[1].id });
  rig.playOut();
  const wire = JSON.stringify([rig.tv, ...phones].map((screen) => screen.wire));
  const { players, tableKey } = rig.store.files.party;
  for (const secret of [tableKey, 'token-of-phone', ...players.map(({ tokenHash }) => tokenHash)]) {
    expect(wire).not.toContain(secret);
  }
  expect(JSON.stringify(rig.store.files)).not.toContain('token-of-phone');
});

test('a brief welcome has every card but no ruling or preset, until they are asked for', () => {
  const rig = partyRig();
  const whole = rig.join('Ana');
  const brief = rig.connect({ ...whole.hello, token: 'token-of-a-new-phone', brief: true });
  expect(brief.state.rules).toEqual(whole.state.rules.map((rule) => ({ ...rule, ruling: '' })));
  expect(brief.state.presets).toEqual([]);
  brief.must({ type: 'list-rules' });
  expect(brief.state).toMatchObject({ rules: whole.state.rules, presets: whole.state.presets });
  expect(brief.state.presets).not.toEqual([]);
});
