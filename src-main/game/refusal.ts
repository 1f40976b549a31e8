/** Why a move is illegal, in plain words. It reads one seat's view, so a reason can leak nothing. */
import { type BidRange, isBlocked } from '../../src-shared/decision';
import { CARDS, type Card, type Move, type SeatView, type Table } from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { countsOf, placeOf, seatsIn } from '../../src-shared/table';
import { ownedCards } from './decision';
import { BUILT_IN } from './deck';
import { cardsTurning, dialsFor, namesOf } from './dials';
import { flipRefusal, peekAt } from './flip-rules';
import { openingRange, playRange, raiseRange } from './ranges';
import type { RuleSet } from './rule-set';

export function refusalOf(view: SeatView, move: Move, ruleSet = BUILT_IN): Words | null {
  const { table, seat } = view;
  if (table.phase === 'over') return msg('The game is over.');
  if (!table.awaiting.includes(seat)) return unawaitedRefusal(view, ruleSet);
  switch (table.phase) {
    case 'play':
      return playPhaseRefusal(view, move, ruleSet);
    case 'bid':
      if (move.type === 'pass') return null;
      if (move.type !== 'bid' || !table.bid) return msg('The bidding is open: raise or pass.');
      return amountRefusal(move.amount, raiseRange(table, seat, table.bid, ruleSet));
    case 'flip':
      return flipPhaseRefusal(table, move, ruleSet);
    case 'lose':
      return losePhaseRefusal(view, move);
    case 'appoint':
      if (move.type !== 'appoint') return msg('Pick who starts the next round.');
      return seatsIn(table).includes(move.starter)
        ? null
        : msg('The starter must be a player who is still in.');
    case 'choose':
      return move.type === 'choose' && table.offer?.rules.includes(move.rule)
        ? null
        : msg('Choose one of the rule cards on offer.');
  }
}

function unawaitedRefusal({ table, seat }: SeatView, ruleSet: RuleSet): Words {
  const { owned, passed } = placeOf(table, seat);
  if (owned === 0) return msg('You are out of this game.');
  if (table.sealed?.includes(seat)) {
    return msg('{cards}: your answer is in.', {
      cards: namesOf(cardsTurning('sealedRaises', table, seat, ruleSet)),
    });
  }
  if (table.phase === 'bid' && passed && dialsFor(table, seat, ruleSet).passIsFinal) {
    const cards = namesOf(cardsTurning('passIsFinal', table, seat, ruleSet));
    return cards.length
      ? msg('{cards}: you have passed, and are out of this bidding.', { cards })
      : msg('You have passed, and are out of this bidding.');
  }
  return msg('It is not your move.');
}

function playPhaseRefusal(view: SeatView, move: Move, ruleSet: RuleSet): Words | null {
  const { table, seat } = view;
  if (move.type === 'play') return cardsRefusal(view, move.cards, ruleSet);
  if (move.type === 'pass')
    return table.mayFollowUp ? null : msg('There is no bid to pass on: play or open the bidding.');
  if (move.type !== 'bid' && move.type !== 'roll') return msg('Play a card or open the bidding.');
  const opening = openingRange(table, seat, ruleSet);
  if (isBlocked(opening)) return opening.blocked;
  if (move.type === 'roll')
    return opening.die ? null : msg('No rule in play calls for a die: name your bid.');
  if (!opening.die) return amountRefusal(move.amount, opening);
  return msg('{cards}: roll the die to open the bidding.', {
    cards: namesOf(cardsTurning('openingDie', table, seat, ruleSet)),
  });
}

function missingCard(card: Card, held: number): Words {
  if (held === 0) {
    return msg(
      '{card, select, rose {You have no Rose in your hand.} skull {You have no Skull in your hand.} other {You have no Dud in your hand.}}',
      { card },
    );
  }
  return msg(
    'You have only {card, select, rose {{held, plural, one {# Rose} other {# Roses}}} skull {{held, plural, one {# Skull} other {# Skulls}}} other {{held, plural, one {# Dud} other {# Duds}}}} in your hand.',
    { card, held },
  );
}

function cardsRefusal(
  { table, seat, secrets }: SeatView,
  cards: readonly Card[],
  ruleSet: RuleSet,
): Words | null {
  const range = playRange(table, seat, ruleSet);
  if (isBlocked(range)) return range.blocked;
  const played = countsOf(cards);
  const missing = CARDS.find((card) => played[card] > secrets.hand[card]);
  if (missing) return missingCard(missing, secrets.hand[missing]);
  const { lowest, highest, note } = range;
  if (cards.length < lowest) return note ?? msg('Play at least one card.');
  if (cards.length <= highest) return null;
  const causes = namesOf(cardsTurning('tallestStack', table, seat, ruleSet));
  return causes.length
    ? msg('{cards}: your stack has room for only {highest, plural, one {# card} other {# cards}}.', {
        cards: causes,
        highest,
      })
    : msg('Play only {highest, plural, one {# card} other {# cards}} in a turn.', { highest });
}

function amountRefusal(amount: number, { lowest, highest, note }: BidRange<Words>): Words | null {
  if (!Number.isInteger(amount)) return msg('A bid is a whole number.');
  if (amount < lowest) return note ?? msg('Bid {lowest} or more.', { lowest });
  if (amount <= highest) return null;
  return msg(
    '{highest, plural, one {There is only # card on the table.} other {There are only # cards on the table.}}',
    { highest },
  );
}

function flipPhaseRefusal(table: Table, move: Move, ruleSet: RuleSet): Words | null {
  if (!table.challenge || (move.type !== 'flip' && move.type !== 'peek'))
    return msg('You are the challenger: flip a card.');
  if (move.type === 'flip') return flipRefusal(table, table.challenge, move, ruleSet);
  const peek = peekAt(table, table.challenge, move.stack, ruleSet);
  return 'refusal' in peek ? peek.refusal : null;
}

function losePhaseRefusal(view: SeatView, move: Move): Words | null {
  const { loss } = view.table;
  if (!loss || loss.picker === null) {
    if (move.type !== 'discard') return msg('Choose one of your cards to give up.');
    const { card } = move;
    if (ownedCards(view)[card] > 0) return null;
    return msg('{card, select, rose {You own no Rose.} skull {You own no Skull.} other {You own no Dud.}}', {
      card,
    });
  }
  if (move.type !== 'take') return msg('Take one of the challenger’s cards, blind.');
  const { owned } = placeOf(view.table, loss.seat);
  if (Number.isInteger(move.index) && move.index >= 0 && move.index < owned) return null;
  return msg('Pick one of the {owned} cards, numbered from 0 to {last}.', { owned, last: owned - 1 });
}
