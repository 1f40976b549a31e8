/** Which flips and peeks are allowed, and what a flipped card means. All from public facts. */
import type { StackChoice, StackOption } from '../../src-shared/decision';
import type {
  Card,
  Challenge,
  FlipMove,
  Meaning,
  RuleId,
  Seat,
  StackEnd,
  Table,
} from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { placeOf } from '../../src-shared/table';
import { BUILT_IN } from './deck';
import { dialsFor } from './dials';
import type { Dials } from './modes';
import type { FlipOffer, Offer, RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';
import { closureOf } from './stack-order';

const END_LABELS: Record<StackEnd, Words> = { top: msg('Top card'), bottom: msg('Bottom card') };
const NO_PEEK = msg('No rule in play allows a peek.');

export const noSuchSeat = (seat: Seat): Words => msg('There is no seat {seat}.', { seat });

export function flipOfferOf(use: RuleId | undefined, ruleSet: RuleSet): FlipOffer | undefined {
  const offer = use === undefined ? undefined : ruleSet.card(use)?.offer;
  return offer?.action === 'flip' ? offer : undefined;
}

/** A card first gets its meaning from the dials, and an offer then acts on that meaning. */
export function meaningOf(
  card: Card,
  isOwn: boolean,
  dials: Dials,
  use?: RuleId,
  ruleSet = BUILT_IN,
): Meaning {
  const meaning = card === 'dud' ? dudMeaning(isOwn, dials) : card;
  return flipOfferOf(use, ruleSet)?.reads(meaning) ?? meaning;
}

function dudMeaning(isOwn: boolean, dials: Dials): Meaning {
  if (isOwn && dials.ownDudsAreRoses) return 'rose';
  return dials.dudsAreSkulls ? 'skull' : 'nothing';
}

/** The seat has had its one use of a once-a-game offer. */
export const isUsedUp = ({ usedUp }: Table, seat: Seat, rule: RuleId): boolean =>
  usedUp?.some((use) => use.seat === seat && use.rule === rule) ?? false;

function offerRefusal(
  { id, name: card }: RuleCard,
  offer: Offer,
  table: Table,
  challenge: Challenge,
  stack: Seat,
): Words | null {
  if (isUsedUp(table, challenge.seat, id)) return msg('{card}: only once in a game.', { card });
  if (offer.oncePerChallenge && challenge.used.includes(id))
    return msg('{card}: only once in a challenge.', { card });
  if (offer.opponentsOnly && stack === challenge.seat)
    return msg('{card}: only on another player’s stack.', { card });
  const { fewestFaceDown: count = 0 } = offer;
  return placeOf(table, stack).down < count
    ? msg('{card}: the stack needs {count, plural, one {# face-down card} other {# face-down cards}}.', {
        card,
        count,
      })
    : null;
}

const plainEnds = (table: Table, challenge: Challenge, ruleSet: RuleSet): StackEnd[] =>
  dialsFor(table, challenge.seat, ruleSet).bottomFlips ? ['top', 'bottom'] : ['top'];

function emptyRefusal(table: Table, stack: Seat): Words | null {
  const place = table.seats[stack];
  if (!place) return noSuchSeat(stack);
  return place.down === 0 ? msg('That stack has no face-down card.') : null;
}

export function flipRefusal(
  table: Table,
  challenge: Challenge,
  move: FlipMove,
  ruleSet: RuleSet,
): Words | null {
  const { stack, use, from = 'top' } = move;
  const refusal = emptyRefusal(table, stack) ?? closureOf(table, challenge, stack, ruleSet)?.reason;
  if (refusal) return refusal;
  if (use !== undefined) {
    const card = ruleSet.card(use);
    if (!card) return msg('There is no rule card "{id}".', { id: use });
    const named = { card: card.name };
    if (!table.rules.includes(use)) return msg('{card} is not in play.', named);
    if (card.offer?.action !== 'flip') return msg('{card} offers no special flip: it needs no "use".', named);
    const limit = offerRefusal(card, card.offer, table, challenge, stack);
    if (limit) return limit;
    const end = card.offer.from;
    if (end === from) return null;
    if (end) return msg('{card}: only the {end, select, top {top} other {bottom}} card.', { ...named, end });
  }
  return plainEnds(table, challenge, ruleSet).includes(from)
    ? null
    : msg('Only the top card of a stack may be flipped.');
}

/** The card that allows a peek at this stack, or why none does. */
export function peekAt(
  table: Table,
  challenge: Challenge,
  stack: Seat,
  ruleSet: RuleSet,
): { card: RuleCard; label: Words } | { refusal: Words } {
  const empty = emptyRefusal(table, stack);
  if (empty) return { refusal: empty };
  let refusal: Words = NO_PEEK;
  for (const card of ruleSet.inPlay(table)) {
    if (card.offer?.action !== 'peek') continue;
    const limit = offerRefusal(card, card.offer, table, challenge, stack);
    if (!limit) return { card, label: card.offer.label };
    refusal = limit;
  }
  return { refusal };
}

function flipOptions(
  table: Table,
  challenge: Challenge,
  stack: Seat,
  ruleSet: RuleSet,
): StackOption<Words>[] {
  // A lone card is both ends of its stack, which is no choice to put to a player.
  const ends: StackEnd[] = placeOf(table, stack).down > 1 ? plainEnds(table, challenge, ruleSet) : ['top'];
  const flip = (from: StackEnd): FlipMove =>
    from === 'top' ? { type: 'flip', stack } : { type: 'flip', stack, from };
  const options: StackOption<Words>[] = ends.map((from) => ({ move: flip(from), label: END_LABELS[from] }));
  for (const card of ruleSet.inPlay(table)) {
    const { offer } = card;
    if (offer?.action !== 'flip' || offerRefusal(card, offer, table, challenge, stack)) continue;
    for (const from of offer.from ? [offer.from] : ends) {
      const label =
        offer.from || from === 'top' ? offer.label : msg('{flip} (bottom)', { flip: offer.label });
      options.push({ move: { ...flip(from), use: card.id }, label, rule: card.id });
    }
  }
  return options;
}

/** Everything that the challenger may do with one stack that has face-down cards. */
export function stackChoice(
  table: Table,
  challenge: Challenge,
  stack: Seat,
  ruleSet = BUILT_IN,
): StackChoice<Words> {
  const blocked = closureOf(table, challenge, stack, ruleSet)?.reason;
  const options = blocked ? [] : flipOptions(table, challenge, stack, ruleSet);
  const peek = peekAt(table, challenge, stack, ruleSet);
  if ('card' in peek) options.push({ move: { type: 'peek', stack }, label: peek.label, rule: peek.card.id });
  return blocked ? { stack, options, blocked } : { stack, options };
}
