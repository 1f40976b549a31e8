/** What a decision means, for a beginner. It comes from the rules in play, and from public facts alone. */
import { type BidRange, type DecisionOf, isBlocked } from '../../../src-shared/decision';
import type { Seat, SeatView, Table } from '../../../src-shared/game';
import { type Message, msg, type Words } from '../../../src-shared/language/message';
import { controlsFor } from '../../game/decision';
import { BUILT_IN } from '../../game/deck';
import { dialsFor, namesOf } from '../../game/dials';
import { meaningOf } from '../../game/flip-rules';
import { type Dials, MODE_RULES } from '../../game/modes';
import { clamp, rosesNeeded } from '../../game/ranges';
import type { Offer } from '../../game/rule-card';
import type { RuleSet } from '../../game/rule-set';

interface Position {
  table: Table;
  seat: Seat;
  dials: Dials;
  ruleSet: RuleSet;
}

function skullHint({ table, ruleSet }: Position): Message {
  const saving = ruleSet
    .inPlay(table)
    .filter(({ offer }) => offer?.action === 'flip' && offer.reads('skull') !== 'skull');
  return saving.length
    ? msg('Whoever flips a Skull loses the challenge, unless they use a rule card: {cards}.', {
        cards: namesOf(saving),
      })
    : msg('Whoever flips a Skull loses the challenge, even its owner.');
}

function dudHint({ table, dials }: Position): Message[] {
  if (MODE_RULES[table.mode].hand.dud === 0) return [];
  const isSkull = meaningOf('dud', false, dials) === 'skull';
  if (meaningOf('dud', true, dials) !== 'rose')
    return [isSkull ? msg('A Dud counts as a Skull.') : msg('A Dud does nothing.')];
  return isSkull
    ? [msg('Your own Dud counts as a Rose for you, and any other as a Skull.')]
    : [msg('Your own Dud counts as a Rose for you, and any other does nothing.')];
}

function promiseHint({ table, seat, ruleSet }: Position, { lowest, highest, die }: BidRange<Words>): Message {
  if (die)
    return msg('A die picks the opening bid, at most {amount}.', { amount: clamp(die, lowest, highest) });
  for (let amount = lowest; amount <= highest; amount++) {
    const needed = rosesNeeded(table, { seat, amount }, ruleSet);
    if (needed === amount) continue;
    return msg('A bid of {amount} would need {needed, plural, one {# Rose} other {# Roses}}.', {
      amount,
      needed,
    });
  }
  return msg('A bid promises to find that many Roses.');
}

function orderHint({ table, dials, ruleSet }: Position): Message {
  if (dials.anyStackFirst) return msg('Your own stack need not come first.');
  return ruleSet.inPlay(table).some(({ trigger }) => trigger?.effect === 'shuffle-stacks')
    ? msg('You would flip your own stack first, after it is shuffled.')
    : msg('You would flip your own stack first.');
}

function offerHint(offer: Offer): Message {
  const values = { action: offer.label };
  if (offer.action === 'peek') return msg('{action}: see a top card in secret, without flipping it.', values);
  if (offer.reads('skull') === 'rose')
    return msg('{action}: what would be a Skull counts as a Rose, and anything else loses.', values);
  return offer.reads('rose') === 'rose'
    ? msg('{action}: what would be a Skull does nothing, and a Rose still counts.', values)
    : msg('{action}: the card does nothing, whatever it is.', values);
}

function flipHints(position: Position, { stacks }: DecisionOf<'flip', Words>): Message[] {
  const offered = new Set(stacks.flatMap(({ options }) => options.map(({ rule }) => rule)));
  const offers = position.ruleSet
    .inPlay(position.table)
    .flatMap(({ id, offer }) => (offer && offered.has(id) ? offer : []));
  const plain = offers.some(({ action }) => action === 'flip')
    ? msg('On a plain flip, a Rose counts and a Skull loses the challenge.')
    : msg('A Rose counts, and a Skull loses the challenge.');
  return [plain, ...dudHint(position), ...offers.map(offerHint)];
}

/** Whole sentences, or none for a seat that owes no move. */
export function hintFor(view: SeatView, ruleSet = BUILT_IN): Message[] {
  const { table, seat } = view;
  const position = { table, seat, dials: dialsFor(table, seat, ruleSet), ruleSet };
  const decision = controlsFor(view, ruleSet);
  switch (decision?.kind) {
    case undefined:
      return [];
    case 'play': {
      const { play, open } = decision;
      if (isBlocked(open)) return [skullHint(position), ...dudHint(position)];
      const bidding = [promiseHint(position, open), orderHint(position)];
      return isBlocked(play) ? bidding : [skullHint(position), ...bidding];
    }
    case 'bid':
      return [
        promiseHint(position, decision.raise),
        orderHint(position),
        decision.passIsFinal
          ? msg('A pass lasts for this round.')
          : msg('A pass lasts until someone raises.'),
      ];
    case 'flip':
      return flipHints(position, decision);
    case 'discard':
      return position.dials.lossesShown
        ? [msg('Everyone will see which card you lose.')]
        : [msg('Nobody will see which card you lose.')];
    case 'take':
      return [msg('The cards are shuffled, so it is pure luck.')];
    case 'appoint':
      return [msg('The player you pick starts the next round.')];
    case 'choose':
      return [msg('The card you choose is in play for everyone, from the next round.')];
  }
}
