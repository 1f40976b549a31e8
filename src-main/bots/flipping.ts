/** Chooses the challenger's next flip or peek, by looking one card ahead. */
import type { DecisionOf } from '../../src-shared/decision';
import {
  CARDS,
  type FlipMove,
  type Move,
  type PeekMove,
  type RuleId,
  type Seat,
  type SeatView,
} from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import type { Chance } from '../game/chance';
import { BUILT_IN } from '../game/deck';
import {
  chanceOf,
  inFlipOrder,
  type Lane,
  lanesOf,
  plainLane,
  reachOf,
  riskOf,
  type Step,
  stepOf,
} from './odds';
import { afterFlip, certainly, chancesAt, given, merged, type Pile, shuffled } from './piles';
import { bestOf, fraction, sumOf } from './policy';
import { cardAt, meanings, runOf, type Terms, termsFor } from './terms';

interface Position {
  view: SeatView;
  /** One for each seat, the challenger's too. */
  piles: readonly Pile[];
  missing: number;
  used: readonly RuleId[];
  terms: Terms;
  /** Most piles are the same from one imagined flip to the next. */
  lanes: Map<Pile, Lane>;
  /** The stack that was last flipped from. */
  last?: Seat;
}

/** Among flips that are equally likely to win in the end, the safer goes first. */
const PRUDENCE = 0.02;

function chanceToWin({ view, piles, missing, terms, lanes: known, last }: Position): number {
  if (missing === 0) return 1;
  const run = runOf(itemAt(itemAt(piles, view.seat), 0).cards, terms);
  if (run.roses >= missing || !run.clear) return Number(run.roses >= missing);
  const others = piles.toSpliced(view.seat, 1);
  const plain = others.map((pile) => known.get(pile) ?? plainLane(pile, terms));
  const lanes = lanesOf(others, terms, plain);
  const isBound = terms.dials.finishStacks && last !== undefined && last !== view.seat;
  const first = isBound ? lanes[last - Number(last > view.seat)] : undefined;
  return chanceOf(missing, run, reachOf(inFlipOrder(lanes, terms, first), false));
}

function stepFor({ view, piles, terms }: Position, { stack, from = 'top', use }: FlipMove): Step {
  return stepOf(chancesAt(itemAt(piles, stack), from), meanings(stack === view.seat, terms, use));
}

function flipWorth(position: Position, move: FlipMove): number {
  const { view, piles, missing } = position;
  const { stack, from = 'top', use } = move;
  const pile = itemAt(piles, stack);
  const chances = chancesAt(pile, from);
  const means = meanings(stack === view.seat, position.terms, use);
  const used = use === undefined ? position.used : [...position.used, use];
  const terms =
    use === undefined ? position.terms : termsFor(view.table, view.seat, position.terms.ruleSet, used);
  const winning = sumOf(CARDS, (card) => {
    if (chances[card] === 0 || means[card] === 'skull') return 0;
    const after: Position = {
      view,
      piles: piles.with(
        stack,
        afterFlip(pile, from, (turned) => turned === card),
      ),
      missing: missing - Number(means[card] === 'rose'),
      used,
      terms,
      lanes: position.lanes,
      last: stack,
    };
    return chances[card] * chanceToWin(after);
  });
  const { rose, skull } = stepOf(chances, means);
  return winning + PRUDENCE * (rose - skull);
}

function peekWorth(position: Position, { stack }: PeekMove): number {
  const pile = itemAt(position.piles, stack);
  const chances = chancesAt(pile, 'top');
  const winning = sumOf(CARDS, (card) => {
    if (chances[card] === 0) return 0;
    const seen = given(pile, ({ cards }) => Number(cardAt(cards, 'top') === card));
    return chances[card] * chanceToWin({ ...position, piles: position.piles.with(stack, seen) });
  });
  return winning + PRUDENCE * chances.rose;
}

/** `blur` is how far apart two flips' chances can be and still be mistaken for each other. */
export function chooseFlip(
  view: SeatView,
  { stacks }: DecisionOf<'flip', unknown>,
  beliefs: readonly Pile[],
  blur: number,
  chance: Chance,
  ruleSet = BUILT_IN,
): Move {
  const moves = stacks.flatMap(({ options }) => options.map(({ move }) => move));
  const { table, seat, secrets } = view;
  if (moves.length === 1 || !table.challenge) return itemAt(moves, 0);

  const { needed, found, used } = table.challenge;
  const own = table.shuffled ? shuffled(certainly(secrets.stack)) : certainly(secrets.stack);
  const piles = beliefs.map((pile, other) => (other === seat ? own : merged(pile)));
  // A returned card can be one that the belief did not allow for.
  if (secrets.peek) {
    const { stack, card } = secrets.peek;
    piles[stack] = itemAt(piles, stack).map(({ cards, weight }) => ({ cards: cards.with(-1, card), weight }));
  }
  const terms = termsFor(table, seat, ruleSet, used);
  const lanes = new Map(piles.map((pile) => [pile, plainLane(pile, terms)]));
  const position = { view, piles, missing: needed - found, used, terms, lanes };

  const flips = moves.filter((move) => move.type === 'flip');
  const flip = bestOf(flips, (move) => {
    // Even a careless player takes a card that is certain, and leaves one that is certain to lose.
    const risk = riskOf(stepFor(position, move));
    if (risk === 1) return -1;
    return flipWorth(position, move) + blur * (risk === 0 && move.use === undefined ? 1 : fraction(chance));
  });
  const peeks = moves.filter((move) => move.type === 'peek');
  if (peeks.length === 0 || stepFor(position, flip).skull === 0) return flip;
  return bestOf(peeks, (move) => peekWorth(position, move));
}
