import type { RuleId, RuleOffer, Seat, SeatSecrets } from '../../src-shared/game';
import { ownedCards } from './decision';
import type { Draft } from './draft';
import { runTriggers } from './effects';
import { firstToPlay } from './playing';
import { chooserAfter, drawRules, isDeckIdle, turnUp } from './rule-deck';
import { viewOf } from './state';

const CARDS_OFFERED = 3;

export function endRound(draft: Draft, challenger: Seat, starter: Seat): void {
  draft.setTable({ starter });
  const { meter, ruleEvery, ruleChoice, round } = draft.table;
  if (meter >= ruleEvery) {
    draft.setTable({ meter: 0 });
    const rules = drawRules(draft, ruleChoice ? CARDS_OFFERED : 1, round + 1);
    if (rules.length > 1) {
      offerRules(draft, { chooser: chooserAfter(draft.table, challenger), rules });
      return;
    }
    for (const rule of rules) turnUp(draft, rule);
  }
  nextRound(draft);
}

function offerRules(draft: Draft, offer: RuleOffer): void {
  draft.setTable({ phase: 'choose', loss: null, offer });
  draft.announce({ type: 'offered', seat: offer.chooser, rules: offer.rules });
  draft.setTable({ awaiting: [offer.chooser] });
}

export function choose(draft: Draft, rule: RuleId): void {
  turnUp(draft, rule);
  nextRound(draft);
}

function nextRound(draft: Draft): void {
  takeCardsBack(draft);
  beginRound(draft, draft.table.round + 1);
}

export function beginRound(draft: Draft, round: number): void {
  draft.setTable({ round });
  if (isDeckIdle(draft.table, round + 1, draft.ruleSet)) draft.setTable({ deckIdle: true });
  const { starter, suddenDeath } = draft.table;
  draft.announce({ type: 'round', round, starter });
  if (suddenDeath === round || suddenDeath === round + 1) {
    draft.announce({ type: 'sudden-death', round: suddenDeath, now: suddenDeath === round });
  }
  runTriggers(draft, 'round-start');
  draft.setTable({ awaiting: firstToPlay(draft.table) });
}

function takeCardsBack(draft: Draft): void {
  const seats = draft.secrets.seats.map(({ lost }, seat): SeatSecrets => {
    const hand = ownedCards(viewOf(draft, seat));
    return lost ? { hand, stack: [], lost } : { hand, stack: [] };
  });
  draft.secrets = { seats, stacks: seats.map(() => []), discards: draft.secrets.discards };
  const { skulls, shuffled, stakes, opener, deckIdle, ...table } = draft.table;
  draft.table = {
    ...table,
    phase: 'play',
    seats: table.seats.map(({ owned, points }) => ({ owned, down: 0, points, bid: 0, passed: false })),
    bid: null,
    challenge: null,
    loss: null,
  };
}
