/** The plays and bids worth weighing, each described by traits that the network puts a value on. */
import { type BidRange, type DecisionOf, isBlocked, type Range } from '../../../src-shared/decision';
import type { Card, Move } from '../../../src-shared/game';
import { isMatchPoint } from '../../../src-shared/table';
import { movesOf } from '../../game/decision';
import type { Temperament } from '../cast';
import { atLowestBid } from '../odds';
import { codeOf } from '../piles';
import { isTrap } from '../terms';
import { cell, Features, layout } from './features';
import type { Candidate } from './network';
import type { Prospects } from './prospects';
import type { Stacks } from './stacks';

export const PLAYER_OUTPUTS = layout({
  /** Not a trait: what the round is expected to be worth, which only training uses. */
  worth: 1,
  pass: 1,
  play: 1,
  count: 5,
  stack: 5 * 6,
  trapDepth: 6,
  run: 2 * 6,
  laysDud: 3,
  emptiesHand: 1,
  bid: 1,
  jump: 4,
  beyondRun: 2 * 6,
  room: 3,
  odds: 1,
  sure: 1,
  doomed: 1,
  winningOdds: 1,
});
const AT = PLAYER_OUTPUTS;

export interface Option extends Candidate {
  move: Move;
  /** The side of a temperament that likes it. */
  suits: keyof Temperament | null;
  /** A bid that wins the game for certain if it stands. */
  isSureWin?: boolean;
}

/** A bid with less chance than this is made only as a bluff or a block. */
const HOPELESS = 0.02;

function passOption(): Option {
  const traits = new Features();
  traits.set(AT.pass);
  return { move: { type: 'pass' }, traits, prior: 1, suits: null };
}

const PASS = passOption();

function playOption(stacks: Stacks, down: readonly Card[], cards: Card[], inHand: number): Option {
  const stack = [...down, ...cards];
  const { trapDepth, run } = stacks.factsOf(stack);
  const traits = new Features();
  traits.set(AT.play);
  traits.set(AT.count, cards.length - 1);
  traits.set(AT.stack, cell(stack.length - 1, 5, trapDepth + 1, 6));
  traits.set(AT.trapDepth, trapDepth + 1);
  traits.set(AT.run, cell(Number(run.clear), 2, run.roses, 6));
  const dud = cards.indexOf('dud');
  traits.flag(AT.laysDud, dud >= 0, dud === cards.length - 1 ? 0 : dud === 0 ? 1 : 2);
  traits.flag(AT.emptiesHand, cards.length === inHand);
  const suits = cards.some((card) => isTrap(card, stacks.terms)) ? 'malice' : null;
  return { move: { type: 'play', cards }, traits, prior: 1, suits };
}

const PLAYS = new WeakMap<Stacks, Map<number, Option[]>>();

/** Before any learning, each number of cards is as likely as another, and so is a trap as none. */
function playOptions({ view, setting: { stacks } }: Prospects, play: Range<unknown>): Option[] {
  const { hand, stack } = view.secrets;
  const known = PLAYS.get(stacks) ?? new Map<number, Option[]>();
  if (known.size === 0) PLAYS.set(stacks, known);
  const key = [hand.rose, hand.skull, hand.dud, play.lowest, play.highest].reduce(
    (code, count) => code * 8 + count,
    codeOf(stack),
  );
  let options = known.get(key);
  if (!options) {
    const moves = movesOf({ kind: 'play', play, open: { blocked: '' }, pass: false }, hand);
    const plays = moves.flatMap((move) => (move.type === 'play' ? [move.cards] : []));
    const all = plays.map((cards) => playOption(stacks, stack, cards, hand.rose + hand.skull + hand.dud));
    const kinds = all.map(({ suits }, index) => `${plays[index]?.length} ${suits}`);
    const share = 1 / new Set(kinds).size;
    options = all.map((option, index) => ({
      ...option,
      prior: share / kinds.filter((kind) => kind === kinds[index]).length,
    }));
    known.set(key, options);
  }
  return options;
}

function bidOption(
  prospects: Prospects,
  { lowest, highest }: BidRange<unknown>,
  amount: number,
): Option | null {
  const { table, secrets } = prospects.view;
  const { roses, clear } = prospects.own.run;
  const needed = prospects.needed(amount);
  const odds = prospects.chanceOfFinding(needed);
  if (odds < HOPELESS) {
    // A bluff needs room for a raise, and must look like an honest bid. A block needs a game to save.
    const isBluff = amount < highest && amount <= Math.max(lowest + 1, secrets.stack.length + 1);
    const isBlock = amount === lowest && isMatchPoint(table);
    if (!isBluff && !isBlock) return null;
  }
  const traits = new Features();
  traits.set(AT.bid);
  traits.set(AT.jump, amount - lowest);
  traits.set(AT.beyondRun, cell(Number(clear), 2, needed - roses + 1, 6));
  traits.flag(AT.room, highest - amount < AT.room.size, highest - amount);
  traits.amount(AT.odds, 2 * odds);
  traits.flag(AT.sure, odds === 1);
  traits.flag(AT.doomed, odds === 0);
  const wouldWin = prospects.wouldWin(amount);
  traits.amount(AT.winningOdds, wouldWin ? 2 * odds : 0);
  const suits = odds === 1 ? null : odds === 0 ? 'guile' : 'nerve';
  return {
    move: { type: 'bid', amount },
    traits,
    prior: amount === lowest ? 0.6 : 0.2,
    suits,
    isSureWin: wouldWin && odds === 1,
  };
}

function rollOption(prospects: Prospects, range: BidRange<unknown>): Option {
  const odds = atLowestBid(range, (amount) => prospects.chanceOfFinding(prospects.needed(amount)));
  const traits = new Features();
  traits.set(AT.bid);
  traits.amount(AT.odds, 2 * odds);
  traits.flag(AT.doomed, odds === 0);
  return { move: { type: 'roll' }, traits, prior: 1, suits: odds === 0 ? 'guile' : 'nerve' };
}

function bidOptions(prospects: Prospects, range: BidRange<unknown>): Option[] {
  if (range.die) return [rollOption(prospects, range)];
  const options: Option[] = [];
  for (let amount = range.lowest; amount <= range.highest; amount++) {
    const option = bidOption(prospects, range, amount);
    if (!option) break;
    options.push(option);
  }
  return options;
}

export function optionsOf(prospects: Prospects, decision: DecisionOf<'play' | 'bid', unknown>): Option[] {
  if (decision.kind === 'bid') return [PASS, ...bidOptions(prospects, decision.raise)];
  const { play, open, pass } = decision;
  const options = isBlocked(open) ? [] : bidOptions(prospects, open);
  if (pass) options.push(PASS);
  if (!isBlocked(play))
    return options.length ? options.concat(playOptions(prospects, play)) : playOptions(prospects, play);
  if (options.length > 0 || isBlocked(open)) return options;
  return [{ ...PASS, move: { type: 'bid', amount: open.lowest } }];
}
