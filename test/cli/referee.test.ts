import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { judge, runReferee } from '../../src-main/cli/referee';
import { UserError } from '../../src-main/user-error';
import { outcomes } from '../support/game';

const SAMPLE = readFileSync('test/fixtures/referee/golden-gun.json', 'utf8');
const SAMPLE_RESULT = {
  ok: true,
  phase: 'play',
  awaiting: [0],
  bid: null,
  cards: [5, 5, 5],
  points: [1, 0, 0],
  rules: ['golden-gun'],
  winner: null,
};

const script = (fields = {}) => ({ mode: 'skrull', players: 3, moves: [], ...fields });
const lay = (...cards) => cards.map((card, seat) => ({ seat, type: 'play', cards: [card] }));
const bidAll = { seat: 0, type: 'bid', amount: 3 };
const flip = (stack) => ({ seat: 0, type: 'flip', stack });
const ownSkull = [...lay('skull', 'rose', 'rose'), bidAll, flip(0)];
const losing = (card) => [...ownSkull, { seat: 0, type: 'discard', card }];

describe('a script', () => {
  test('starts from seat 0 with no rule card, even with a deck', () => {
    expect(judge(script({ deck: ['x-ray'] }))).toEqual({ ...SAMPLE_RESULT, points: [0, 0, 0], rules: [] });
    expect(judge(script({ mode: 'classic', moves: lay('rose', 'rose', 'rose') })).awaiting).toEqual([0]);
  });

  test('may start in mid-game', () => {
    const hands = [['rose'], [], ['skull', 'dud']];
    expect(judge(script({ starter: 2, hands, points: [0, 0, 1] }))).toMatchObject({
      awaiting: [2],
      cards: [1, 0, 2],
      points: [0, 0, 1],
    });
  });

  test.each([
    ['bid', {}, [...lay('rose', 'rose', 'rose'), { ...bidAll, amount: 2 }], [1], { seat: 0, amount: 2 }],
    ['flip', {}, [...lay('rose', 'rose', 'rose'), bidAll, flip(0)], [0], { seat: 0, amount: 3 }],
    ['lose', {}, ownSkull, [0], null],
    ['appoint', { hands: [['skull'], ['rose'], ['rose']] }, ownSkull, [0], null],
    [
      'over',
      { points: [1, 0, 0] },
      [...lay('rose', 'rose', 'rose'), bidAll, ...[0, 1, 2].map(flip)],
      [],
      null,
    ],
  ])('may end in the phase %s', (phase, fields, moves, awaiting, bid) => {
    const winner = phase === 'over' ? 0 : null;
    expect(judge(script({ ...fields, moves }))).toMatchObject({ ok: true, phase, awaiting, bid, winner });
  });

  test('draws its deck in order whatever the seed, skipping what is in play', () => {
    const fields = { rules: ['x-ray'], deck: ['underdog', 'x-ray', 'body-count', 'long-shot'] };
    const moves = [...losing('dud'), ...losing('rose')];
    expect(outcomes((seed) => judge(script({ ...fields, ruleEvery: 1, moves, seed })).rules)).toEqual([
      ['x-ray', 'underdog', 'body-count'],
    ]);
    expect(judge(script({ ...fields, moves })).rules).toEqual(['x-ray', 'underdog']);
  });

  test('leaves the rest of chance to its seed, which is 0 unless given', () => {
    const moves = [...lay('rose', 'rose', 'rose'), { seat: 0, type: 'roll' }];
    const rolled = (seed) => judge(script({ rules: ['spin-to-win'], moves, seed })).bid.amount;
    expect(outcomes(rolled)).toEqual([2, 3]);
    expect(outcomes(() => rolled(undefined))).toEqual([rolled(0)]);
  });

  test('offers the first three of its deck, and puts the others at its end', () => {
    const deck = ['x-ray', 'underdog', 'body-count', 'open-casket'];
    const choosing = (...moves) =>
      judge(script({ deck, ruleEvery: 1, ruleChoice: true, mostRules: 1, rules: ['high-stakes'], moves }));
    const choose = (rule) => ({ seat: 0, type: 'choose', rule });
    const twice = [...losing('dud'), choose('underdog'), ...losing('rose')];
    expect(choosing(...losing('dud'))).toMatchObject({
      phase: 'choose',
      awaiting: [0],
      bid: null,
      offered: deck.slice(0, 3),
    });
    expect(choosing(...twice).offered).toEqual(['open-casket', 'x-ray', 'body-count']);
    expect(choosing(...twice, choose('x-ray'))).toEqual({
      ...SAMPLE_RESULT,
      cards: [3, 5, 5],
      points: [0, 0, 0],
      rules: ['high-stakes', 'x-ray'],
    });
  });

  test('keeps its deck’s order, even for a card that will do nothing', () => {
    const fields = { rules: ['sealed-bids'], deck: ['no-take-backs', 'x-ray'], ruleEvery: 1 };
    expect(judge(script({ ...fields, moves: losing('dud') })).rules).toEqual([
      'sealed-bids',
      'no-take-backs',
    ]);
  });

  test('may seat ten, in sudden death', () => {
    const moves = [
      ...lay(...Array(10).fill('rose')),
      { ...bidAll, amount: 10 },
      ...Array.from({ length: 10 }, (_, seat) => flip(seat)),
    ];
    expect(judge(script({ mode: 'classic', players: 10, suddenDeath: 1, moves }))).toMatchObject({
      phase: 'over',
      winner: 0,
    });
  });

  test('may carry a name and comments', () => {
    const moves = [{ ...lay('skull')[0], comment: 'A trap.' }];
    expect(judge(script({ name: 'Trap', comment: 'Seen on a Friday.', moves })).ok).toBe(true);
  });

  test.each([
    [{ seat: 2, type: 'play', cards: ['rose'] }, 'It is not your move.'],
    [{ seat: 9, type: 'pass' }, 'There is no seat 9.'],
    [null, 'A move must be a JSON object.'],
    [{ type: 'pass' }, 'This move needs "seat": a seat number.'],
    [{ seat: 1, type: 'fold' }, '"appoint" or "choose", not "fold".'],
    [{ seat: 1, type: 'play', cards: ['Rose'] }, 'each "rose", "skull" or "dud", not ["Rose"].'],
    [{ seat: 1, type: 'bid', amount: '2' }, '"amount" must be a whole number, not "2".'],
    [{ seat: 1, type: 'flip', stack: 0, form: 'bottom' }, '"form" is not a field of this move.'],
    [{ seat: 1, type: 'pass', amount: 2 }, '"amount" is not a field of this move.'],
  ])('stops at its first bad move: %j', (move, reason) => {
    expect(judge(script({ moves: [...lay('rose'), move, 'also bad'] }))).toEqual({
      ok: false,
      move: 1,
      reason: expect.stringContaining(reason),
    });
  });

  test.each([
    [42, 'A script must be a JSON object.'],
    [[], 'A script must be a JSON object.'],
    [{ mode: 'skrull', moves: [] }, 'This script needs "players"'],
    [script({ mode: 'poker' }), '"mode" must be "skrull" or "classic", not "poker".'],
    [script({ players: 11 }), '3 to 10 players'],
    [script({ ruleChoice: 'yes' }), '"ruleChoice" must be true or false, not "yes".'],
    [script({ mostRules: -1 }), '"mostRules" must be a whole number, or 0 for off, not -1.'],
    [script({ ruleEvery: 3 }), '"ruleEvery" must be 1, 2 or 4, not 3.'],
    [script({ rules: 'x-ray' }), '"rules" must be a list'],
    [script({ rules: ['xray'] }), 'There is no rule card "xray".'],
    [script({ rule: ['x-ray'] }), '"rule" is not a field of this script.'],
    [script({ drawsFirstRule: true }), '"drawsFirstRule" is not a field'],
  ])('with a bad set-up blames no move: %j', (input, reason) => {
    expect(judge(input)).toEqual({ ok: false, move: null, reason: expect.stringContaining(reason) });
  });
});

test('the examples in the manual give the results that it shows', () => {
  const blocks = readFileSync('docs/referee.md', 'utf8').matchAll(/```json(.*?)```/gs);
  const [example, result, refusal] = [...blocks].map(([, json]) => JSON.parse(json));
  expect(judge(example)).toEqual(result);
  expect(judge({ ...example, moves: example.moves.filter(({ type }) => type !== 'pass') })).toEqual(refusal);
});

describe('a file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'skrull-referee-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(content) {
    const file = join(folder, 'script.json');
    writeFileSync(file, content);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    try {
      return { status: runReferee(file), printed: JSON.parse(log.mock.calls.join('\n')) };
    } finally {
      log.mockRestore();
    }
  }

  const windows = `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`;
  test.each([
    ['clean UTF-8', SAMPLE],
    ['UTF-8 with a mark and CRLF', windows],
    ['UTF-16', Buffer.from(windows, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
  ])('in %s gives one result for one script', (_, content) => {
    expect(run(content)).toEqual({ status: 0, printed: SAMPLE_RESULT });
  });

  test('with an array gives an array, and status 1 if any script is refused', () => {
    expect(run('[]')).toEqual({ status: 0, printed: [] });
    expect(run(`[${SAMPLE}]`)).toEqual({ status: 0, printed: [SAMPLE_RESULT] });
    expect(run(`[${JSON.stringify(script({ moves: [bidAll] }))}, ${SAMPLE}]`)).toEqual({
      status: 1,
      printed: [{ ok: false, move: 0, reason: expect.any(String) }, SAMPLE_RESULT],
    });
    expect(run('{}').status).toBe(1);
  });

  test.each([
    [' \n', /^.*script\.json is empty.*$/],
    ['{\r\n"mode": "skrull",\r\n}', /^.*script\.json is not valid JSON: .* on line 3$/],
    ['{\n"players": three\n}', /^.*script\.json is not valid JSON: .*three.*$/],
  ])('holding %j gets one line that names the cause', (content, line) => {
    expect(() => run(content)).toThrow(UserError);
    expect(() => run(content)).toThrow(line);
  });

  test('past its limits is refused, with the limit', () => {
    expect(() => run('['.repeat(5000) + ']'.repeat(5000))).toThrow(
      'nested too deeply: the limit is 32 levels',
    );
    expect(() => run(JSON.stringify(script({ name: 'x'.repeat(10_000_000) })))).toThrow(
      'too large: the limit is 8,000 kB',
    );
  });

  test('that cannot be read gets one too', () => {
    expect(() => runReferee(join(folder, 'missing.json'))).toThrow(/missing\.json: no such file/);
    expect(() => runReferee(folder)).toThrow(UserError);
  });
});
