/** The TV's keys and the host's menu work out what to offer apart from the party, which must then accept it. */
import { expect, test } from 'vitest';
import { answerFor, shortcutFor } from '../../src-renderer/overlay/input/shortcuts';
import { describe, listNeededBy } from '../../src-shared/menu/describe';
import { offersFor } from '../../src-shared/menu/offers';
import { partyRig, TEN_NAMES } from '../support/party-rig';
import { PLAIN, winGame } from './scripted';

/** B is left out: at a full table, its refusal is how the host learns why no bot came. */
const KEYS = [...'qscep rynx', 'escape', 'enter', 'arrowleft', 'arrowright', 'arrowup', 'arrowdown'];

const controlsOf = ({ groups, tools, confirm }) => [
  tools,
  confirm,
  groups
    .flatMap(({ items }) => items)
    .map(({ control, options, controls, presets, rows, cards }) => [
      [control, options, controls, presets],
      rows?.map((row) => [row, row.extras]),
      cards?.slice(0, 1).map(({ choices }) => Object.values(choices)),
    ]),
];

/** The commands behind each control that can be reached from the menu's first page, or from an offer. */
async function* inMenu(screen, shownOn) {
  const facts = () => ({ ...screen.state, shownOn });
  const offered = offersFor(screen.party).flatMap(({ controls }) => controls);
  const actions = [{ open: { page: 'home' } }, ...offered.map(({ action }) => action)];
  // The list of languages is in the browser's page.
  const opened = new Set([JSON.stringify({ page: 'language' })]);
  for (const { send, open, turn: place = open } of actions) {
    if (send) yield send;
    if (!place || opened.has(JSON.stringify(place))) continue;
    opened.add(JSON.stringify(place));
    const list = listNeededBy(place, facts());
    if (list) await screen.ask(list);
    const page = describe(place, facts());
    expect(page, place.page).not.toBeNull();
    for (const control of controlsOf(page).flat(Infinity))
      if (control && !control.off) actions.push(control.action);
  }
}

async function everythingOffered({ tv, phones }) {
  const offered = new Set();
  for (const key of KEYS) {
    const command = answerFor(key, tv.party) ?? shortcutFor(key, tv.party, true);
    if (command?.type) offered.add(JSON.stringify([command]));
  }
  const host = phones.find(({ state }) => state.you.hosting);
  for await (const commands of inMenu(tv, 'tv')) offered.add(JSON.stringify(commands));
  for await (const commands of host ? inMenu(host, 'phone') : []) offered.add(JSON.stringify(commands));
  return [...offered].map((json) => JSON.parse(json));
}

const playing = (rig) => rig.start(4, { ...PLAIN, seats: 3 });
const over = (rig) => winGame(rig);
const host = (command) => (rig) => rig.tv.must(command);
const paused = host({ type: 'pause', paused: true });
const playersLeave = (rig) => {
  for (const phone of rig.phones.slice(0, 3)) phone.must({ type: 'leave' });
};
const seatAsked = (rig) => {
  const player = rig.phones[1].id;
  rig.tv.must({ type: 'stand-in', player, level: 'easy' });
  rig.phones[3].must({ type: 'ask-seat', player });
};
const replay = (rig) => rig.tv.must({ type: 'replay', game: rig.tv.party.game });

test.each([
  ['an empty lobby', []],
  ['a crowded lobby', [(rig) => TEN_NAMES.slice(0, 7).map(rig.join)]],
  ['a lesson', [host({ type: 'teach', mode: 'classic' })]],
  ['a game', [playing]],
  ['a paused game', [playing, paused]],
  ['a game in which a seat is asked for', [playing, seatAsked]],
  ['a game of bots', [playing, playersLeave]],
  ['a paused game of bots', [playing, playersLeave, paused]],
  ['the end of a game', [playing, over]],
  ['the highlights', [playing, over, host({ type: 'highlights' })]],
  ['a replay', [playing, over, replay]],
  ['a replay under the scores', [playing, over, replay, host({ type: 'show', screen: 'scores' })]],
])('nothing that the host is offered is refused, in %s', async (_, steps) => {
  function arranged() {
    const rig = partyRig();
    rig.party.setReach({ joinUrl: null, address: null, addresses: [], platform: 'linux', trouble: null });
    for (const step of steps) step(rig);
    rig.clock.advance(100);
    return rig;
  }
  const offered = await everythingOffered(arranged());
  expect(offered.length).toBeGreaterThan(20);
  for (const commands of offered) {
    const { tv } = arranged();
    for (const command of commands)
      expect((await tv.ask(command)).reason, JSON.stringify(command)).toBeUndefined();
  }
});
