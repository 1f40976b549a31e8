/** Rounds with no rule cards in which the host, who starts, is the challenger. */
export const ROSE = { type: 'play', cards: ['rose'] };
export const PLAIN = { deck: [] };

export function play(rig, move) {
  const phone = rig.awaited();
  phone.must({ type: 'move', prompt: phone.prompt.id, move });
  rig.settle();
}

/** Everyone plays one card, and the starter wins a bid of 2 and turns their own. `skulls` are seats. */
export function toLastFlip(rig, skulls = []) {
  const owes = (kind) => rig.awaited().prompt.decision.kind === kind;
  const seat = () => rig.awaited().state.you.member.seat;
  while (rig.awaited().table.seats[seat()].down === 0)
    play(rig, skulls.includes(seat()) ? { type: 'play', cards: ['skull'] } : ROSE);
  play(rig, { type: 'bid', amount: 2 });
  while (owes('bid')) play(rig, { type: 'pass' });
  play(rig, { type: 'flip', stack: seat() });
}

export function scorePoint(rig) {
  toLastFlip(rig);
  play(rig, { type: 'flip', stack: 1 });
}

export function winGame(rig) {
  scorePoint(rig);
  scorePoint(rig);
}

export const names = (list) => list.map(({ name }) => name);

export const told = (phone) => phone.messages.filter(({ type }) => type === 'told').map(({ text }) => text);

export const approve = (rig, by = rig.tv) =>
  by.must({ type: 'answer-request', request: by.party.requests[0].id, approved: true });

export const rowOf = (rig, name) => rig.tv.party.scores.find((row) => row.name === name);
