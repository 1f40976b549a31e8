import { describe, expect, it } from 'vitest';
import { Director } from '../../src-renderer/stage/director';
import { factsOf } from '../../src-renderer/stage/facts';
import { reduce } from '../../src-shared/client/state';
import {
  ALL_RULES,
  animated,
  findBeat,
  findFlip,
  frameOf,
  HOUSE_RULE,
  LOBBY,
  oneOfEachMoment,
  partyMessage,
  playersOf,
  playGame,
  QUICK,
  reelOf,
  SHORT_NAMES,
  stepsOf,
} from './games';
import { FULL_HD, stateAfter } from './states';

/** A director on a clock that the test winds, with a record of what it played. */
function rig(...opening) {
  const heard = [];
  const moods = [];
  const sounds = { play: (name) => heard.push(name), setMood: (mood) => moods.push(mood) };
  const director = new Director(sounds, FULL_HD, () => false);
  let state = stateAfter(partyMessage(SHORT_NAMES), ...opening);
  let now = 0;
  director.receive(state, null, now);
  director.shoot(now);
  return {
    heard,
    moods,
    send(message) {
      state = reduce(state, message);
      director.receive(state, message, now);
      return director.shoot(now);
    },
    /** As a screen that draws every frame. */
    watch(ms) {
      for (let left = ms; left > 0; left -= 16) this.stall(Math.min(16, left));
      return this.stall(0);
    },
    sleep(ms) {
      now += ms;
    },
    stall(ms) {
      this.sleep(ms);
      return director.shoot(now);
    },
  };
}

const picture = ({ pieces, playing, caption, settled }) => ({ pieces, playing, caption, settled });
const pieceOf = ({ pieces }, id) => pieces.find((piece) => piece.id === id);
const litRules = ({ pieces }) => pieces.filter(({ look }) => look.lit).map(({ look }) => look.id);
const SIX = { players: 6 };

it.each(oneOfEachMoment())('animating %s ends as jumping to it does', (_, { before, beat }) => {
  const jumped = rig(frameOf(before)).send(frameOf(beat));
  expect(jumped.settled).toBe(true);
  const tv = rig(frameOf(before));
  expect(tv.send(animated({ before, beat })).settled).toBe(false);
  expect(picture(tv.watch(animated({ before, beat }).ms + 2200))).toEqual(picture(jumped));
});

describe('a flip', () => {
  const { before, beat } = findFlip(
    'point',
    { ...SIX, rules: ['good-gone-bad'] },
    ({ card, counts }) => card === 'dud' && counts === 'skull',
  );

  it('gives nothing away before the card turns', () => {
    const tv = rig(frameOf(before));
    tv.send(animated({ before, beat }));
    const hanging = tv.watch(animated({ before, beat }).ms * 0.46);
    expect(hanging.caption).toMatch(/ card…$/);
    expect(hanging.model.table).toEqual({ ...before.after.table, awaiting: [] });
    expect(litRules(hanging)).toEqual([]);
    expect(tv.heard).toEqual(['lift']);
    expect(tv.moods).toHaveLength(1);

    const turned = tv.watch(100);
    expect(turned.caption).toContain('a Dud, which counts as a Skull!');
    expect(litRules(turned)).toEqual(['good-gone-bad']);
    expect(tv.heard).toEqual(['lift', 'skull']);
  });

  it('is not spoiled by news that is not the next beat', () => {
    const tv = rig(frameOf(before));
    tv.send(animated({ before, beat }));
    tv.send(partyMessage(SHORT_NAMES, { audienceSize: 1 }));
    const shot = tv.send(frameOf(beat, { events: [] }));
    expect(shot.caption).toMatch(/ card…$/);
    expect(shot.model.table.challenge).toEqual(before.after.table.challenge);
  });

  it('is skipped in silence by a screen that stalled through it', () => {
    const tv = rig(frameOf(before));
    tv.send(animated({ before, beat }));
    expect(picture(tv.stall(60_000))).toEqual(picture(rig().send(frameOf(beat))));
    expect(tv.heard).toEqual([]);
  });
});

it('beats that come faster than they play never queue up', () => {
  const beats = playGame({ ...SIX, rules: ALL_RULES }, 1);
  const tv = rig();
  for (const { before, beat } of stepsOf(beats)) {
    expect(
      tv.send(animated({ before, beat })).playing.filter(({ kind }) => kind === 'held').length,
    ).toBeLessThanOrEqual(1);
    tv.stall(20);
  }
  expect(picture(tv.watch(5000))).toEqual(picture(rig().send(frameOf(beats.at(-1)))));
});

it('a frame of several events jumps, and captions the last', () => {
  const beats = playGame(SIX, 1).slice(0, 3);
  const shot = rig().send(frameOf(beats[2], { events: beats.map(({ event }) => event) }));
  expect(shot).toMatchObject({ settled: true, caption: 'Ana plays 1 card.' });
});

it.each([
  ['in a pause', { paused: true }],
  ['while the disk fails', { notices: [{ id: 'disk', kind: 'disk-failing', text: 'The disk is full.' }] }],
])('the timer runs between frames, stands still %s, and ticks at the end', (_, hold) => {
  const tv = rig();
  const seconds = (shot) => pieceOf(shot, 'timer/seconds').look.text;
  tv.send(frameOf(playGame(SIX, 1)[1], { timer: { left: 12_000, total: 15_000 } }));
  expect(seconds(tv.watch(2500))).toBe('10 s');
  tv.send(partyMessage(SHORT_NAMES, hold));
  expect(seconds(tv.watch(30_000))).toBe('10 s');
  expect(tv.heard).toEqual([]);
  tv.send(partyMessage(SHORT_NAMES));
  expect(seconds(tv.watch(6600))).toBe('3 s');
  expect(tv.heard).toEqual(['tick', 'tick', 'tick']);
});

it('names whoever the game is waiting for, and says when they are offline', () => {
  const tv = rig();
  const headline = (shot) => pieceOf(shot, 'centre/headline').look.text;
  expect(headline(tv.send(frameOf(playGame(SIX, 1)[1])))).toBe('Ana to play');
  const offline = partyMessage(SHORT_NAMES);
  offline.party.players[0].connected = false;
  const shot = tv.send(offline);
  expect(headline(shot)).toBe('Waiting for Ana to reconnect');
  expect(pieceOf(shot, 'seat-0/plate').look).toMatchObject({ state: 'awaited' });
  expect(pieceOf(shot, 'seat-0/tag').look.text).toBe('Offline');
});

it('the music tightens for a challenge, and more on match point', () => {
  const moodFor = (points) =>
    rig(frameOf(findBeat({ ...SIX, points }, ({ type }) => type === 'challenge').beat)).moods;
  expect(moodFor([0, 0, 0, 0, 0, 0])).toEqual(['challenge']);
  expect(moodFor([1, 1, 1, 1, 1, 1])).toEqual(['match-point']);
});

it('greets those who join and leave the lobby', () => {
  const tv = rig(partyMessage(['Ana'], LOBBY));
  expect(tv.send(partyMessage(['Ana', 'Bo'], LOBBY)).settled).toBe(false);
  tv.send(partyMessage(['Ana'], LOBBY));
  expect(tv.heard).toEqual(['join', 'leave']);
});

const reactionFrom = (name, seat = null, reaction = 'gasp') => ({ type: 'reaction', reaction, name, seat });
const holders = ({ playing }) => playing.map(({ claim }) => [claim.place, claim.holder]);

it('shows only so many reactions at once', () => {
  const tv = rig(frameOf(playGame(SIX, 1)[1]));
  for (let sent = 0; sent < 200; sent++) tv.send(reactionFrom(`Guest ${sent}`));
  expect(tv.watch(100).playing).toHaveLength(23);
  expect(tv.watch(3000).settled).toBe(true);
});

it('shown cards and a player’s reaction outlast any number of the audience’s', () => {
  const tv = rig(frameOf(playGame(SIX, 1)[1]));
  tv.send({ type: 'shown', seat: 1, cards: ['skull'] });
  const players = [...tv.send(reactionFrom('Bo', 1)).playing];
  for (let sent = 0; sent < 24; sent++) tv.send(reactionFrom(`Guest ${sent}`));
  expect(tv.watch(100).playing.slice(0, 2)).toEqual(players);
});

it.each([
  ['a player', 1, 'seat-1'],
  ['a watcher', null, 'row-0'],
])('a second reaction from %s takes the place of their first', (_, seat, place) => {
  const tv = rig(frameOf(playGame(SIX, 1)[1]));
  tv.send(reactionFrom('Bo', seat));
  const shot = tv.send(reactionFrom('Bo', seat, 'love'));
  expect(holders(shot)).toEqual([[place, 'Bo']]);
  expect(shot.upcoming.flatMap(({ reaction }) => reaction ?? [])).toEqual(['love']);
});

it('a watcher’s row is free again after their reaction, though no frame was drawn meanwhile', () => {
  const tv = rig(frameOf(playGame(SIX, 1)[1]));
  tv.send(reactionFrom('Gus'));
  tv.watch(2000);
  tv.send(reactionFrom('Hana'));
  tv.sleep(1000);
  expect(holders(tv.send(reactionFrom('Ivo')))).toEqual([
    ['row-1', 'Hana'],
    ['row-0', 'Ivo'],
  ]);
});

it('a lesson in the lobby has its own players and caption, and every card face up', () => {
  const { beat } = findBeat({ players: 3 }, ({ type }) => type === 'bid');
  const tv = rig(partyMessage([], { ...LOBBY, reel: { kind: 'lesson' } }));
  const shot = tv.send(frameOf(beat, { reel: reelOf(beat, ['Uno', 'Dos', 'Tres'], 'Watch closely.') }));
  expect(shot.caption).toBe('Watch closely.');
  expect(pieceOf(shot, 'seat-2/plate').look.name).toBe('Tres');
  const faces = shot.pieces.filter(({ id }) => /^seat-1\/(hand|down)/.test(id)).map(({ look }) => look.side);
  expect(faces.sort()).toEqual(['dud', 'rose', 'rose', 'rose', 'skull']);
});

it.each([
  ['shown cards', { type: 'shown', seat: 1, cards: ['skull'] }],
  ['reactions', { type: 'reaction', reaction: 'gasp', name: 'Bo', seat: 1 }],
])('%s stay through the next move, and go when a lesson or another game takes the table', (_, message) => {
  const { before, beat } = findBeat(SIX, ({ type }) => type === 'bid');
  const stillShownAfter = (more) => {
    const tv = rig(frameOf(before));
    const [run] = tv.send(message).playing;
    return tv.send(frameOf(beat, more)).playing.includes(run);
  };
  expect(stillShownAfter({})).toBe(true);
  expect(stillShownAfter({ game: 'next' })).toBe(false);
  expect(stillShownAfter({ reel: reelOf(beat, SHORT_NAMES) })).toBe(false);
});

it('a reaction in the lobby goes when the game starts', () => {
  const tv = rig(partyMessage(SHORT_NAMES, LOBBY));
  const [face] = tv.send({ type: 'reaction', reaction: 'gasp', name: 'Bo', seat: 1 }).playing;
  expect(tv.send(partyMessage(SHORT_NAMES, LOBBY)).playing).toContain(face);
  expect(tv.send(frameOf(playGame(SIX, 1)[1])).playing).not.toContain(face);
});

it('reduced motion in the settings takes the shake out of a Skull', () => {
  const { before, beat } = findBeat(SIX, ({ counts }) => counts === 'skull');
  const shakes = (reducedMotion) =>
    rig(partyMessage(SHORT_NAMES, { settings: { reducedMotion } }), frameOf(before))
      .send(animated({ before, beat }))
      .playing.some(({ cues }) => cues.some(({ kind }) => kind === 'shake'));
  expect([shakes(false), shakes(true)]).toEqual([true, false]);
});

const spotlit = ({ pieces }) =>
  pieces.filter(({ id, layer }) => layer === 'spotlit' && id.endsWith('/plate')).map(({ id }) => id);
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

describe('the hovering hand', () => {
  const { before, beat } = findFlip('plain', SIX);
  const { seat } = beat.event;
  const { seats } = before.after.table;
  const stacks = [...seats.keys()].filter((stack) => seats[stack].down > 0);

  it('follows each change of mind, with the owner in the spotlight', () => {
    const tv = rig(frameOf(before));
    expect(stacks.length).toBeGreaterThan(2);
    for (const stack of stacks) {
      const shot = tv.send({ type: 'aim', seat, stack });
      const top = pieceOf(shot, `seat-${stack}/down-${seats[stack].down - 1}`);
      expect(distance(pieceOf(shot, 'aim/hand'), top)).toBeLessThan(top.look.w);
      expect(spotlit(shot)).toEqual([`seat-${stack}/plate`]);
      expect(shot.caption).toBe(`${SHORT_NAMES[seat]} hovers over ${SHORT_NAMES[stack]}’s stack…`);
    }
  });

  it.each([
    ['by its owner', { type: 'aim', seat, stack: null }],
    ['by the flip', animated({ before, beat })],
    ['for a stack that is not there', { type: 'aim', seat, stack: 17 }],
  ])('is lifted %s', (_, message) => {
    const tv = rig(frameOf(before), { type: 'aim', seat, stack: stacks[0] });
    const shot = tv.send(message);
    expect([pieceOf(shot, 'aim/hand'), pieceOf(shot, 'shade')]).toEqual([undefined, undefined]);
  });

  const pick = findBeat(
    SIX,
    ({ type, picker }, { round }) => type === 'failed' && picker !== null && round === 1,
  ).beat;

  it('hovers over each card of a blind pick', () => {
    const tv = rig(frameOf(pick));
    for (const index of [0, 4]) {
      const shot = tv.send({ type: 'aim', seat: pick.event.picker, stack: null, index });
      expect(distance(pieceOf(shot, 'aim/hand'), pieceOf(shot, `centre/stake-${index}`))).toBeLessThan(112);
      expect(spotlit(shot)).toEqual([`seat-${pick.event.seat}/plate`]);
    }
  });

  it('takes the headline’s place in a blind pick, unless its owner is being waited for', () => {
    const { picker } = pick.event;
    const tv = rig(frameOf(pick));
    const headlineAfter = (message) => pieceOf(tv.send(message), 'centre/headline')?.look.text;
    const lifted = { type: 'aim', seat: picker, stack: null };
    expect(headlineAfter({ ...lifted, index: 2 })).toBeUndefined();
    expect(headlineAfter(lifted)).toBe(`${SHORT_NAMES[picker]} to pick a card`);

    tv.send({ ...lifted, index: 2 });
    const players = playersOf(SHORT_NAMES).map((each, seat) => ({ ...each, connected: seat !== picker }));
    expect(headlineAfter(partyMessage(SHORT_NAMES, { players }))).toMatch(/^Waiting for/);
  });
});

it('a deciding flip stops the music until the card turns, and says what is at stake', () => {
  const step = findFlip('game', SIX, ({ seat, stack }) => seat !== stack);
  const tv = rig(frameOf(step.before));
  const { ms } = animated(step);
  expect(spotlit(tv.send(animated(step)))).toEqual([`seat-${step.beat.event.stack}/plate`]);
  expect(tv.watch(ms * 0.66).caption).toMatch(/card… The game hangs on this card$/);
  expect(tv.moods).toEqual(['match-point', 'silence']);
  tv.watch(ms * 0.04);
  expect(tv.moods.at(-1)).toBe('match-point');
});

it.each([false, true])('the offer shows its cards, its chooser and the cheers (ghost: %s)', (isGhost) => {
  const { beat } = findBeat(
    { ...SIX, deck: ALL_RULES, ruleChoice: true },
    ({ type, seat }, { seats }) => type === 'offered' && (seats[seat].owned === 0) === isGhost,
  );
  const { seat, rules } = beat.event;
  const tv = rig(frameOf(beat));
  const shot = tv.send(frameOf(beat, { events: [], cheers: { [rules[0]]: 3, [rules[2]]: 1 } }));
  expect(shot.pieces.filter(({ look }) => look.form === 'poster').map(({ look }) => look.id)).toEqual(rules);
  expect(rules.map((id) => pieceOf(shot, `offer/bar-${id}`).look.parts[0].share)).toEqual([0.75, 0, 0.25]);
  expect(spotlit(shot)).toEqual([`seat-${seat}/plate`]);
  expect(Boolean(pieceOf(shot, 'offer/ghost'))).toBe(isGhost);
  expect(tv.heard).toEqual(['cheer']);
  const facts = factsOf(shot.model);
  expect(facts[0]).toBe(`${isGhost ? 'The ghost of ' : ''}${SHORT_NAMES[seat]} chooses the next rule`);
  expect(facts.slice(1, 4).map((fact) => fact.split(' · ').at(-1))).toEqual([
    '3 cheers',
    '0 cheers',
    '1 cheer',
  ]);
});

it('sudden death turns the felt red and the music tense, and no reminder says that two points win', () => {
  const setup = { ...SIX, mode: 'classic', suddenDeath: QUICK.suddenDeath };
  const [ahead, now] = [false, true].map((isNow) => {
    const tv = rig();
    const shot = tv.send(frameOf(findBeat(setup, (event) => event.now === isNow).beat));
    const saysTwoPoints = shot.pieces.some(({ look }) => look.name === 'Two points win');
    return [
      pieceOf(shot, 'rack/sudden-death').look.text,
      pieceOf(shot, 'room').look.isSuddenDeath,
      tv.moods.at(-1),
      saysTwoPoints,
    ];
  });
  expect(ahead).toEqual(['Sudden death from round 5', false, 'table', true]);
  expect(now).toEqual(['Sudden death: make one bid to win', true, 'challenge', false]);
});

it('the deal announces the pinned rules, to the eye and in the caption', () => {
  const [dealt] = stepsOf(playGame({ ...SIX, rules: ['x-ray', 'underdog'] }, 1));
  const shot = rig().send(animated(dealt));
  expect(shot.caption).toBe('The cards are dealt. In play from the start: X-Ray and Underdog.');
  expect(shot.upcoming.filter(({ form }) => form === 'poster').map(({ name }) => name)).toEqual([
    'X-Ray',
    'Underdog',
  ]);
});

it('a replay shows a house card as it was played, though it has since been edited', () => {
  const [, round] = playGame(SIX, 1);
  const table = { ...round.after.table, rules: [HOUSE_RULE.id] };
  const edited = { type: 'welcome', rules: [{ ...HOUSE_RULE, name: 'Edited', picture: 'default' }] };
  const tv = rig(edited, partyMessage([], { ...LOBBY, reel: { kind: 'replay' } }));
  const shot = tv.send(
    frameOf(round, { table, reel: { ...reelOf(round, SHORT_NAMES), rules: [HOUSE_RULE] } }),
  );
  const { name, summary, picture } = HOUSE_RULE;
  expect(pieceOf(shot, `rack/rule-${HOUSE_RULE.id}`).look).toMatchObject({ name, summary, picture });
});

it('a house card’s effects are on its card, and not in the caption', () => {
  const [, round] = playGame(SIX, 1);
  const rule = { ...HOUSE_RULE, name: 'Sip', summary: 'Take a sip', effects: ['A pass is final.'] };
  const table = { ...round.after.table, rules: [rule.id] };
  const tv = rig({ type: 'welcome', rules: [rule] });
  const shot = tv.send(frameOf({ ...round, event: { type: 'rule', rule: rule.id } }, { table }));
  expect(shot.caption).toBe('New rule: Sip. Take a sip');
  expect(pieceOf(shot, `rack/rule-${rule.id}`).look.summary).toBe('Take a sip. A pass is final.');
});

it('under a highlight’s caption, a screen reader is still told of each flip, and not early', () => {
  const step = findFlip('plain', SIX, ({ card }) => card === 'skull');
  const reel = (beat) => ({ reel: reelOf(beat, SHORT_NAMES, 'The big bluff') });
  const tv = rig(
    partyMessage(SHORT_NAMES, { reel: { kind: 'highlights' } }),
    frameOf(step.before, reel(step.before)),
  );
  expect(tv.send(animated(step, reel(step.beat)))).toMatchObject({
    caption: 'The big bluff',
    unseen: expect.stringMatching(/card…$/),
  });
  expect(tv.watch(animated(step).ms).unseen).toMatch(/a Skull!$/);
});
