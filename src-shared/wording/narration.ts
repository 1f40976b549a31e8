/** Events in words, for the TV's captions, a screen reader and the phone's history. */
import type { EventOf, PublicEvent } from '../events';
import type { Seat } from '../game';
import { type Message, msg, type Words } from '../language/message';
import { type Cast, gistOf, ruleOf, seatName } from './cast';

export function narration(event: PublicEvent, cast: Cast): Message {
  const told = sentence(event, { ...cast, formerNames: event.formerNames });
  if (!event.by?.length) return told;
  const cards = { items: event.by.map((id) => ruleOf(cast, id).name) };
  return msg('{sentence} ({cards})', { sentence: told, cards });
}

/** The part of a flip's narration that is known before the card turns. */
export function reachNarration(event: EventOf<'flipped'>, cast: Cast): Message {
  const { seat, stack, from, use } = event;
  const call = (use && ruleOf(cast, use).call) || event.call;
  const values = { name: seatName(cast, seat), owner: seatName(cast, stack), from, call: call ?? '' };
  if (stack === seat) {
    return call
      ? msg('{name} {call} and flips their own {from, select, bottom {bottom card} other {card}}', values)
      : msg('{name} flips their own {from, select, bottom {bottom card} other {card}}', values);
  }
  return call
    ? msg('{name} {call} and flips {owner}’s {from, select, bottom {bottom card} other {card}}', values)
    : msg('{name} flips {owner}’s {from, select, bottom {bottom card} other {card}}', values);
}

function flipSentence(event: EventOf<'flipped'>, cast: Cast): Message {
  const { card, counts } = event;
  const values = { flip: reachNarration(event, cast), card };
  if (counts === card) return msg('{flip}: {card, select, rose {a Rose.} other {a Skull!}}', values);
  if (counts === 'nothing')
    return msg(
      '{flip}: {card, select, rose {a Rose} skull {a Skull} other {a Dud}}, which does nothing.',
      values,
    );
  return counts === 'rose'
    ? msg('{flip}: {card, select, skull {a Skull} other {a Dud}}, which counts as a Rose!', values)
    : msg('{flip}: {card, select, rose {a Rose} other {a Dud}}, which counts as a Skull!', values);
}

function failureSentence({ seat, cause, picker }: EventOf<'failed'>, cast: Cast): Message {
  const name = seatName(cast, seat);
  if (picker === null) return msg('{name} is caught by their own stack.', { name });
  if (cause === 'short') return msg('{name} falls short: no cards are left to flip.', { name });
  return msg('{name} is caught by {owner}.', { name, owner: seatName(cast, picker) });
}

function lossSentence({ seat, picker, card }: EventOf<'lost'>, cast: Cast): Message {
  const values = { name: seatName(cast, seat), card: card ?? 'hidden' };
  return picker === null
    ? msg('{name} gives up {card, select, rose {a Rose} skull {a Skull} dud {a Dud} other {a card}}.', values)
    : msg(
        '{picker} takes {card, select, rose {a Rose} skull {a Skull} dud {a Dud} other {a card}} from {name}.',
        {
          ...values,
          picker: seatName(cast, picker),
        },
      );
}

function sentence(event: PublicEvent, cast: Cast): Message {
  const nameOf = (seat: Seat): Words => seatName(cast, seat);
  const name = 'seat' in event ? nameOf(event.seat) : '';
  switch (event.type) {
    case 'dealt':
      return msg('The cards are dealt.');
    case 'rule': {
      const card = ruleOf(cast, event.rule);
      const [rule, summary] = [card.name, gistOf(card)];
      if (event.chooser === undefined) return msg('New rule: {rule}. {summary}', { rule, summary });
      return msg('{name} chooses {rule}. {summary}', { name: nameOf(event.chooser), rule, summary });
    }
    case 'offered':
      return msg('{name} chooses the next rule from {rules}.', {
        name,
        rules: event.rules.map((id) => ruleOf(cast, id).name),
      });
    case 'retired':
      return msg('{rule} leaves the game.', { rule: ruleOf(cast, event.rule).name });
    case 'sudden-death':
      return event.now
        ? msg('Sudden death! The next challenge that is won takes the game.')
        : msg('Sudden death begins next round.');
    case 'round':
      return msg('Round {round}. {name} starts.', { round: event.round, name: nameOf(event.starter) });
    case 'returned':
      return msg('A lost card comes back to {names}.', { names: event.seats.map(nameOf) });
    case 'forced':
      return msg('A random card goes down from every hand.');
    case 'played':
      return msg('{name} plays {count, plural, one {# card} other {# cards}}.', { name, count: event.count });
    case 'waited':
      return msg('{name} ends the turn.', { name });
    case 'rolled':
      return msg('{name} rolls {roll}, and opens at {amount}.', {
        name,
        roll: event.roll,
        amount: event.amount,
      });
    case 'bid':
      return event.opening
        ? msg('{name} opens at {amount}.', { name, amount: event.amount })
        : msg('{name} raises to {amount}.', { name, amount: event.amount });
    case 'passed':
      return msg('{name} passes.', { name });
    case 'counted':
      return msg('The table hides {count, plural, =0 {no Skulls} one {# Skull} other {# Skulls}}.', {
        count: event.skulls,
      });
    case 'sealed':
      return msg('{name} has answered in secret.', { name });
    case 'unsealed': {
      const bids = event.answers.flatMap(({ seat, amount }) =>
        amount === null ? [] : msg('{name} bids {amount}', { name: nameOf(seat), amount }),
      );
      return bids.length ? msg('{bids}.', { bids }) : msg('Everyone passes.');
    }
    case 'shuffled':
      return msg('Every stack is shuffled.');
    case 'challenge':
      return msg('{name} must find {count, plural, one {# Rose} other {# Roses}}.', {
        name,
        count: event.needed,
      });
    case 'peeked':
      return msg('{name} peeks at {owner}’s top card.', { name, owner: nameOf(event.stack) });
    case 'flipped':
      return flipSentence(event, cast);
    case 'scored':
      return msg('{name} makes the bid, and has {count, plural, one {# point} other {# points}}.', {
        name,
        count: event.points,
      });
    case 'failed':
      return event.pointLost
        ? msg('{sentence} That also costs a point.', { sentence: failureSentence(event, cast) })
        : failureSentence(event, cast);
    case 'lost':
      return lossSentence(event, cast);
    case 'out':
      return msg('{name} is out.', { name });
    case 'appointed':
      return msg('{name} picks {starter} to start.', { name, starter: nameOf(event.starter) });
    case 'won':
      return event.how === 'points'
        ? msg('{name} wins!', { name })
        : msg('{name} is the last one standing, and wins!', { name });
  }
}
