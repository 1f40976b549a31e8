/** What the TV's lobby says, checked against what a real party then does. */
import { expect, it } from 'vitest';
import { show } from '../../src-renderer/stage/actors/show';
import { modelOf } from '../../src-renderer/stage/model';
import { reduce } from '../../src-shared/client/state';
import { NAMES, partyRig } from '../support/party-rig';
import { reachMessage } from './games';
import { FULL_HD } from './states';

function wordsOn({ state }, piece) {
  const pieces = show(modelOf(reduce(state, reachMessage()), null), FULL_HD);
  return pieces.find(({ id }) => id === piece).look.text;
}

it.each([
  ['a free seat', true, (rig) => NAMES.slice(1).map(rig.join)],
  ['six people', false, (rig) => NAMES.map(rig.join)],
  ['six people, one of them asleep', false, (rig) => NAMES.map(rig.join).at(-1).drop()],
  [
    'five people and a bot',
    true,
    (rig) => {
      NAMES.slice(1).map(rig.join);
      rig.tv.must({ type: 'add-bot', level: 'easy' });
    },
  ],
  [
    'a seat that a bot was left minding',
    true,
    (rig) => {
      const gone = rig.start(6).at(-1);
      rig.tv.must({ type: 'stand-in', player: gone.id, level: 'easy' });
      gone.drop();
      rig.tv.must({ type: 'end-game' });
    },
  ],
])('with %s, the invitation says where a newcomer will be put', (_, isSeated, arrange) => {
  const rig = partyRig();
  arrange(rig);
  expect(wordsOn(rig.tv, 'join/heading')).toBe(isSeated ? 'Scan to take a seat' : 'Scan to join the crowd');
  expect(rig.join('Gus').state.you.member.seat !== null).toBe(isSeated);
});

it('does not leave the room waiting for a host who is away', () => {
  const rig = partyRig();
  const [ana, bo] = NAMES.map(rig.join);
  expect(wordsOn(rig.tv, 'status')).toBe('Ana starts the game when everyone is in');
  ana.drop();
  rig.clock.advance(20_000);
  expect(wordsOn(rig.tv, 'status')).toBe('The host is away. Take over on your phone.');
  bo.must({ type: 'claim-host' });
  expect(wordsOn(rig.tv, 'status')).toBe('Bo starts the game when everyone is in');
});
