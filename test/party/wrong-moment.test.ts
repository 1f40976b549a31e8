/** A tap from a screen that is a moment behind, or from a client of one's own. */
import { describe, expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';
import { PLAIN, ROSE, winGame } from './scripted';

const NO_GAME = 'No game is being played.';
const GONE = 'That person is no longer here.';
const NOT_A_PERSON = 'A bot can mind only a person’s seat.';
const IN_THE_LOBBY = 'Seats are moved in the lobby, between games.';
const NO_REEL = 'Nothing is playing on the TV.';

/** Each command comes from Ana, the host. */
const REFUSED = {
  lobby: [
    [() => ({ type: 'move', prompt: 'none', move: ROSE }), NO_GAME],
    [() => ({ type: 'aim', stack: 1 }), NO_GAME],
    [() => ({ type: 'pause', paused: true }), NO_GAME],
    [() => ({ type: 'skip-to-end' }), NO_GAME],
    [() => ({ type: 'list-history' }), NO_GAME],
    [() => ({ type: 'show-cards' }), 'You have no cards left over to show.'],
    [() => ({ type: 'show', screen: 'recap' }), 'The recap comes after the win.'],
    [() => ({ type: 'reel', action: 'next' }), NO_REEL],
    [() => ({ type: 'reel-to', round: 1 }), NO_REEL],
    [() => ({ type: 'remove', member: 'nobody' }), GONE],
    [() => ({ type: 'make-host', member: 'nobody' }), GONE],
    [() => ({ type: 'rename', member: 'nobody', name: 'Zed' }), GONE],
    [
      ({ bo }) => ({ type: 'stand-in', player: bo, level: 'easy' }),
      'A bot can mind a seat only during a game.',
    ],
  ],
  game: [
    [() => ({ type: 'add-bot', level: 'easy' }), 'Bots are added in the lobby.'],
    [({ seats }) => ({ type: 'reorder', order: seats.toReversed() }), IN_THE_LOBBY],
    [({ bo, gus }) => ({ type: 'swap', out: bo, in: gus }), IN_THE_LOBBY],
    [() => ({ type: 'pick-emblem', emblem: 'gem' }), 'Emblems can change between games.'],
    [
      ({ bot }) => ({ type: 'remove', member: bot }),
      'A bot plays to the end, unless a watcher takes its seat.',
    ],
    [({ bot }) => ({ type: 'stand-in', player: bot, level: 'easy' }), NOT_A_PERSON],
    [({ gus }) => ({ type: 'stand-in', player: gus, level: 'easy' }), NOT_A_PERSON],
    [() => ({ type: 'stand-in', player: 'nobody', level: 'easy' }), NOT_A_PERSON],
    [() => ({ type: 'show', screen: 'recap' }), 'The recap comes after the win.'],
  ],
};

function partyAt(stage) {
  const rig = partyRig();
  const [ana, bo] = ['Ana', 'Bo'].map(rig.join);
  rig.tv.must({ type: 'add-bot', level: 'easy' });
  if (stage === 'game') rig.start([], PLAIN);
  const gus = rig.join('Gus');
  const seats = rig.tv.party.players.map(({ id }) => id);
  return { rig, ana, gus, ids: { bo: bo.id, gus: gus.id, bot: seats[2], seats } };
}

describe.each(Object.keys(REFUSED))('in the %s', (stage) => {
  const cases = REFUSED[stage].map(([command, reason]) => [command({ seats: [] }).type, reason, command]);

  test.each(cases)('%s is refused, and the TV hears nothing: %s', (_type, reason, command) => {
    const { rig, ana, ids } = partyAt(stage);
    const heard = rig.tv.wire.length;
    expect(ana.send(command(ids))).toMatchObject({ type: 'refused', reason });
    expect(rig.tv.wire).toHaveLength(heard);
  });
});

test('a game that is over cannot be paused or skipped', () => {
  const rig = partyRig();
  rig.start(3, PLAIN);
  winGame(rig);
  expect(rig.tv.send({ type: 'pause', paused: true }).reason).toBe(NO_GAME);
  expect(rig.tv.send({ type: 'skip-to-end' }).reason).toBe(NO_GAME);
});

test('during a game a watcher may pick any emblem, and has no seat to take back', () => {
  const { rig, gus } = partyAt('game');
  const { players } = rig.tv.party;
  gus.must({ type: 'pick-emblem', emblem: players[0].emblem });
  gus.must({ type: 'take-back' });
  expect(rig.tv.party.players).toEqual(players);
});

test('a bot can be removed in the lobby, and one’s own emblem picked again', () => {
  const { rig, ana, ids } = partyAt('lobby');
  ana.must({ type: 'remove', member: ids.bot });
  ana.must({ type: 'pick-emblem', emblem: 'moon' });
  expect(rig.tv.party.players).toMatchObject([
    { name: 'Ana', emblem: 'moon' },
    { name: 'Bo' },
    { name: 'Gus' },
  ]);
});

test('playing on unsaved means nothing while the disk works', () => {
  const { rig } = partyAt('game');
  rig.tv.must({ type: 'play-unsaved' });
  expect(rig.tv.party.notices).toEqual([]);
});
