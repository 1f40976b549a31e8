import { expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';
import { play, ROSE, winGame } from './scripted';

const EYES = { name: 'Eye Contact', text: 'Look the owner in the eye <b>before</b> you flip.' };
const FINAL = { name: 'No Regrets', text: 'Mean it.', effects: [{ effect: 'final-pass' }] };

function withCard(card) {
  const rig = partyRig();
  const [ana, bo] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
  ana.must({ type: 'save-card', card });
  return { rig, ana, bo, id: ana.last('welcome').houseCards[0].id };
}

test('a new card is in every welcome and in the deck, and is there next week', () => {
  const { rig, bo, id } = withCard(EYES);
  expect(bo.state.rules.at(-1)).toMatchObject({ id, name: EYES.name, summary: EYES.text, house: true });
  expect(bo.last('welcome').houseCards).toBeUndefined();
  rig.clock.jump(7 * 86_400_000);
  rig.restart();
  expect(rig.tv.last('welcome').houseCards).toMatchObject([EYES]);
  expect(rig.tv.party.settings.deck).toContain(id);
});

test('deleting a card leaves the others', () => {
  const { ana, id } = withCard(EYES);
  ana.must({ type: 'save-card', card: FINAL });
  ana.must({ type: 'delete-card', card: id });
  expect(ana.last('welcome').houseCards).toMatchObject([FINAL]);
});

test('a new host is given the cards to edit', () => {
  const { ana, bo } = withCard(EYES);
  ana.must({ type: 'make-host', member: bo.id });
  expect(bo.last('welcome').houseCards).toHaveLength(1);
});

test('a game and its replay keep a card as it was played, after an edit and a deletion', () => {
  const { rig, ana, bo, id } = withCard(FINAL);
  rig.start([], { deck: [], pinned: [id] });
  ana.must({ type: 'save-card', card: { id, ...EYES } });
  rig.restart();
  for (const move of [ROSE, ROSE, ROSE, { type: 'bid', amount: 2 }]) play(rig, move);
  expect(bo.prompt.decision.passIsFinal).toBe(true);
  expect(bo.reconnect().state.frame.rules).toMatchObject([{ id, name: FINAL.name }]);

  ana.must({ type: 'delete-card', card: id });
  expect(ana.party.settings.pinned).toEqual([]);
  rig.playOut();
  const { game } = ana.party;
  ana.must({ type: 'end-game' });
  ana.must({ type: 'replay', game });
  expect(rig.tv.state.frame.reel.rules).toMatchObject([{ id, name: FINAL.name }]);
});

test('a journal holds no card that its game could not use', () => {
  const { rig } = withCard(EYES);
  rig.start([], { deck: [] });
  winGame(rig);
  expect(JSON.stringify([...rig.store.files.games])).not.toContain(EYES.name);
});

test('cards go to another host through one file, and a bad one is refused whole', () => {
  const { ana } = withCard(FINAL);
  ana.must({ type: 'export-cards' });
  const { text } = ana.last('cards-file');
  const { tv } = partyRig();
  const send = (file) => tv.send({ type: 'import-cards', data: Buffer.from(file).toString('base64') });
  expect(send(text.replace('final-pass', 'nonesuch')).reason).toMatch(/No Regrets.*nonesuch/);
  expect(tv.last('welcome').houseCards).toBeUndefined();
  send(text);
  expect(tv.last('welcome').houseCards).toMatchObject([FINAL]);
  expect(tv.party.settings.deck).toContain(tv.state.rules.at(-1).id);
});
