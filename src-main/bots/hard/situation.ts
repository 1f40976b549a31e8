/** A seat's position, as the inputs of the network that plays and bids. */
import { type DecisionOf, isBlocked } from '../../../src-shared/decision';
import type { Bid, Card, Counts, Seat } from '../../../src-shared/game';
import {
  cardsOnTable,
  clockwiseFrom,
  isMatchPoint,
  isOnMatchPoint,
  itemAt,
  placeOf,
  rosesToFind,
  sizeOf,
} from '../../../src-shared/table';
import { ownedCards } from '../../game/decision';
import { riskOf } from '../odds';
import { cell, Features, layout } from './features';
import type { Prospects } from './prospects';

const RIVAL = layout({ owned: 5, down: 5, matchPoint: 1, passed: 1, hasBid: 1, risk: 1, stuck: 1, doubt: 1 });
/** The next two seats clockwise, the one before, and the standing bidder. */
const RIVAL_PLACES = 4;

export const PLAYER_INPUTS = layout({
  moment: 5,
  players: 9,
  onTable: 16,
  yetToPlay: 5,
  owned: 16,
  hand: 16,
  matchPoint: 1,
  doubt: 1,
  stack: 5 * 6,
  run: 2 * 6,
  dudDown: 1,
  hasBid: 1,
  image: 2,
  reach: 7,
  tallest: 7,
  tallestThreat: 7,
  threats: 3,
  emptyHands: 3,
  suddenDeathIn: 3,
  lowest: 2 * 8,
  odds: 3,
  room: 6,
  wouldWin: 1,
  toAnswer: 5,
  threatsToAnswer: 1,
  bidOverStack: 8,
  bidWins: 1,
  threat: 5,
  cover: 7,
  rivals: RIVAL_PLACES * RIVAL.end,
});
const AT = PLAYER_INPUTS;

const mixOf = ({ rose, skull, dud }: Counts): number =>
  Math.min(3, rose) * 4 + Math.min(1, skull) * 2 + Math.min(1, dud);

function addRival(inputs: Features, place: number, prospects: Prospects, seat: Seat): void {
  const { table } = prospects.view;
  const first = AT.rivals.start + place * RIVAL.end;
  const { owned, down, passed, bid } = placeOf(table, seat);
  inputs.put(first + RIVAL.owned.start + Math.min(5, owned) - 1, 1);
  if (isOnMatchPoint(table, seat)) inputs.put(first + RIVAL.matchPoint.start, 1);
  if (passed) inputs.put(first + RIVAL.passed.start, 1);
  if (bid) inputs.put(first + RIVAL.hasBid.start, 1);
  const { skull } = prospects.reading.settingOf(seat).reputation;
  if (skull < 1) inputs.put(first + RIVAL.doubt.start, 2 * (1 - skull));
  const read = prospects.readOf(seat);
  const [top] = itemAt(prospects.lanes, seat);
  if (!read || !top) return;
  inputs.put(first + RIVAL.down.start + Math.min(5, down) - 1, 1);
  inputs.put(first + RIVAL.risk.start, 2 * riskOf(top));
  if (down > 1) inputs.put(first + RIVAL.stuck.start, 2 * read.stuck.reduce((sum, chance) => sum + chance));
}

function addOwnCards(inputs: Features, { view, own, lanes, setting }: Prospects): void {
  const { table, seat, secrets } = view;
  const stack: readonly Card[] = secrets.stack;
  inputs.set(AT.owned, mixOf(ownedCards(view)));
  inputs.flag(AT.matchPoint, isOnMatchPoint(table, seat));
  inputs.amount(AT.doubt, 2 * (1 - setting.reputation.skull));
  if (stack.length === 0) return;
  if (!table.bid) inputs.set(AT.hand, mixOf(secrets.hand));
  inputs.set(AT.stack, cell(stack.length - 1, 5, own.trapDepth + 1, 6));
  inputs.set(AT.run, cell(Number(own.run.clear), 2, own.run.roses, 6));
  inputs.flag(AT.dudDown, stack.includes('dud'));
  inputs.flag(AT.hasBid, placeOf(table, seat).bid > 0);
  for (const [depth, step] of itemAt(lanes, seat).slice(0, 2).entries())
    inputs.set(AT.image, depth, 2 * riskOf(step));
}

function addTable(inputs: Features, prospects: Prospects, rivals: readonly Seat[]): void {
  const { view, reach, own } = prospects;
  const { table } = view;
  const places = rivals.map((seat) => placeOf(table, seat));
  const threats = rivals.filter((seat) => isOnMatchPoint(table, seat));
  const tallest = (seats: readonly Seat[]): number =>
    seats.reduce((most, seat) => Math.max(most, placeOf(table, seat).down), 0);
  const total = cardsOnTable(table);
  inputs.set(AT.players, rivals.length - 1);
  inputs.set(AT.onTable, total <= 10 ? total : 10 + Math.ceil((total - 10) / 3));
  const roundsLeft = (table.suddenDeath ?? 0) - table.round;
  inputs.flag(AT.suddenDeathIn, roundsLeft > 0, roundsLeft - 1);
  inputs.set(AT.threats, threats.length);
  inputs.set(AT.tallest, tallest(rivals) - own.run.roses + 3);
  inputs.flag(AT.tallestThreat, threats.length > 0, tallest(threats) - own.run.roses + 3);
  for (let roses = 1; roses <= AT.reach.size; roses++) inputs.set(AT.reach, roses - 1, reach[roses] ?? 0);
  if (!table.bid) {
    inputs.set(AT.yetToPlay, places.filter(({ down }) => down === 0).length);
    inputs.set(AT.emptyHands, places.filter(({ owned, down }) => owned === down).length);
  }
  addRival(inputs, 0, prospects, itemAt(rivals, 0));
  if (rivals.length > 2) addRival(inputs, 1, prospects, itemAt(rivals, 1));
  if (rivals.length > 1) addRival(inputs, 2, prospects, itemAt(rivals, rivals.length - 1));
}

function addLowestBid(inputs: Features, prospects: Prospects, lowest: number, highest: number): void {
  const { roses, clear } = prospects.own.run;
  const needed = prospects.needed(lowest);
  inputs.set(AT.lowest, cell(Number(clear), 2, needed - roses + 2, 8));
  for (let more = 0; more < AT.odds.size; more++)
    inputs.set(AT.odds, more, 2 * prospects.chanceOfFinding(needed + more));
  inputs.set(AT.room, highest - lowest);
  inputs.flag(AT.wouldWin, prospects.wouldWin(lowest));
}

function addStandingBid(inputs: Features, prospects: Prospects, bid: Bid, rivals: readonly Seat[]): void {
  const { table } = prospects.view;
  const toAnswer = rivals.filter((seat) => seat !== bid.seat && !placeOf(table, seat).passed);
  const { made, seemsMade, sure, doomed, cover } = prospects.threatOf(bid);
  const beyond = rosesToFind(table) - placeOf(table, bid.seat).down;
  const wins = isMatchPoint(table);
  inputs.set(AT.toAnswer, toAnswer.length);
  inputs.flag(
    AT.threatsToAnswer,
    toAnswer.some((seat) => isOnMatchPoint(table, seat)),
  );
  inputs.set(AT.bidOverStack, beyond + 2);
  inputs.flag(AT.bidWins, wins);
  [made, seemsMade, sure, doomed, wins ? made : 0].forEach((chance, at) => {
    inputs.set(AT.threat, at, 2 * chance);
  });
  inputs.set(AT.cover, cover - beyond + 3);
  addRival(inputs, 3, prospects, bid.seat);
}

function momentOf({ view }: Prospects, decision: DecisionOf<'play' | 'bid', unknown>): number {
  if (decision.kind === 'bid') return 4;
  if (isBlocked(decision.open)) return 0;
  if (decision.pass) return 1;
  return sizeOf(view.secrets.hand) > 0 ? 2 : 3;
}

export function situationOf(prospects: Prospects, decision: DecisionOf<'play' | 'bid', unknown>): Features {
  const { table, seat } = prospects.view;
  const rivals = clockwiseFrom(table, seat).slice(1);
  const inputs = new Features();
  inputs.set(AT.moment, momentOf(prospects, decision));
  addOwnCards(inputs, prospects);
  addTable(inputs, prospects, rivals);
  const range = decision.kind === 'bid' ? decision.raise : decision.open;
  if (!isBlocked(range)) addLowestBid(inputs, prospects, range.lowest, range.highest);
  if (table.bid) addStandingBid(inputs, prospects, table.bid, rivals);
  inputs.include(prospects.setting.rules, AT.end);
  return inputs;
}
