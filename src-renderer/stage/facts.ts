/** All that the stage shows, in sentences, for a screen reader. */
import type { Card, RuleId, Seat } from '../../src-shared/game';
import { say, sayName, t } from '../../src-shared/language/page';
import { whyNoAddress } from '../../src-shared/menu/advice';
import type { MessageOf } from '../../src-shared/protocol';
import { placeOf, rosesToFind } from '../../src-shared/table';
import { ruleOf } from '../../src-shared/wording/cast';
import { cardName } from '../../src-shared/wording/words';
import { absence, standingOf } from './actors/centre';
import { guestTag, lobbyStatus, modeLine } from './actors/lobby';
import { cheersFor, chooserLine } from './actors/offer';
import { lossesOf, skullsLine } from './actors/piles';
import { meterLine, suddenDeathLine } from './actors/rack';
import { tagOf } from './actors/seat';
import { flipsOf } from './actors/stack';
import { aimLine, type LobbyModel, type Model, nameOf, type TableModel } from './model';

type Fact = string | false | null | undefined;

const present = (facts: Fact[]): string[] => facts.filter((fact): fact is string => Boolean(fact));
/** Notes about one thing, as the columns of a row. */
const row = (...notes: Fact[]): string => present(notes).join(' · ');
const named = (cards: readonly Card[]) => cards.map(cardName);

function lobbyFacts({ party, reach }: LobbyModel): Fact[] {
  const address = reach?.reach.joinUrl;
  return [
    reach && (address ? t('Join at {address}', { address }) : say(whyNoAddress(reach.reach))),
    t('Party code {code}', { code: party.code }),
    modeLine(party),
    ...party.players.map((player) => row(sayName(player.name), guestTag(party, player)?.text)),
    party.greeting?.text,
    lobbyStatus(party),
  ];
}

function seatFacts(model: TableModel, seat: Seat): string {
  const { table, reel } = model;
  const { owned, down, points, passed, bid } = placeOf(table, seat);
  const flipped = flipsOf(model, seat).map(({ card }) => card);
  const [hand = [], stack = []] = [reel?.hands[seat], reel?.stacks[seat]];
  const isBidding = table.phase === 'bid';
  return row(
    sayName(nameOf(model, seat)),
    owned > 0 &&
      t(
        '{owned, plural, one {# card} other {# cards}}, {down} face down, {points, plural, one {# point} other {# points}}',
        { owned, down, points },
      ),
    isBidding && (passed ? t('Passed') : bid > 0 && t('Bid {amount}', { amount: bid })),
    table.sealed?.includes(seat) && t('Answered in secret'),
    flipped.length > 0 && t('Face up: {cards}', { cards: named(flipped) }),
    stack.length > 0 && t('Face down, top first: {cards}', { cards: named([...stack].reverse()) }),
    hand.length > 0 && t('In hand: {cards}', { cards: named(hand) }),
    tagOf(model, seat)?.text,
  );
}

function ruleFacts(model: TableModel, id: RuleId): string {
  const { name, summary, effects = [] } = ruleOf(model, id);
  return row(name, summary, ...effects);
}

function roundFacts(model: TableModel): Fact[] {
  const { table, aim } = model;
  const { offer, bid, challenge } = table;
  if (offer) {
    const cheers = (id: RuleId): string =>
      t('{count, plural, one {# cheer} other {# cheers}}', { count: cheersFor(model, id) });
    return [chooserLine(model, offer), ...offer.rules.map((id) => row(ruleFacts(model, id), cheers(id)))];
  }
  const { kicker, headline } = standingOf(model);
  const roses = { found: challenge?.found ?? 0, needed: rosesToFind(table) };
  return [
    (bid || challenge) && t('Round {round}', { round: table.round }),
    kicker,
    (bid || challenge) && t('{found} of {needed, plural, one {# Rose} other {# Roses}} found', roses),
    headline,
    aim && aimLine(model, aim),
  ];
}

function tableFacts(model: TableModel): Fact[] {
  const { table, joinUrl, predictions } = model;
  const { lost, back } = lossesOf(table);
  const { skulls, shown = [] } = table;
  const { wins = 0, loses = 0 } = predictions ?? {};
  return [
    absence(model),
    ...roundFacts(model),
    ...table.seats.map((_, seat) => seatFacts(model, seat)),
    skulls !== undefined && skullsLine(skulls),
    row(
      lost > 0 && t('{count, plural, one {# card lost} other {# cards lost}}', { count: lost }),
      shown.length > 0 && t('Face up: {cards}', { cards: named(shown.map(({ card }) => card)) }),
      back > 0 && t('{count, plural, other {# came back}}', { count: back }),
    ),
    suddenDeathLine(table),
    table.rules.length > 0 && t('Rules in play'),
    ...table.rules.map((id) => ruleFacts(model, id)),
    meterLine(table),
    wins + loses > 0 &&
      row(t('Will they make it?'), t('Yes {count}', { count: wins }), t('No {count}', { count: loses })),
    joinUrl && t('Join at {address}', { address: joinUrl }),
  ];
}

export function factsOf(model: Model): string[] {
  if (model.kind === 'empty') return [];
  return present(model.kind === 'lobby' ? lobbyFacts(model) : tableFacts(model));
}

export const shownLine = (model: TableModel, { seat, cards }: MessageOf<'shown'>): string =>
  t('{name} shows last round’s stack, top first: {cards}.', {
    name: nameOf(model, seat),
    cards: named(cards),
  });
