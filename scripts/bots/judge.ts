/**
 * Rates each seat's chance of winning the game as a round begins, so that a round's moves can be judged
 * when it ends. It sees every hand, and is used only in training.
 */
import { cell, Features, layout } from '../../src-main/bots/hard/features';
import { outputAt, type Pass, run } from '../../src-main/bots/hard/network';
import type { Reading } from '../../src-main/bots/hard/reading';
import { ownedCards } from '../../src-main/game/decision';
import { type State, viewOf } from '../../src-main/game/state';
import type { Seat } from '../../src-shared/game';
import { clockwiseFrom, isOnMatchPoint, itemAt } from '../../src-shared/table';
import type { Student } from './student';

export const JUDGE_INPUTS = layout({
  cards: 16,
  cardsOnMatchPoint: 16,
  doubt: 2,
  place: 5,
  players: 6,
  threats: 2 * 4,
  neighbours: 2,
  rivalsCards: 1,
  kind: 8,
  suddenDeathIn: 2 * 5,
});
const AT = JUDGE_INPUTS;

export interface Standing {
  seats: Seat[];
  passes: Pass[];
  /** By seat. */
  chances: number[];
}

/** `kinds` tells apart, by seat, players of different strength. */
export function standingOf(
  judge: Student,
  state: State,
  reading: Reading,
  kinds: readonly number[],
): Standing {
  const { table } = state;
  const seats = clockwiseFrom(table, table.starter);
  const threats = seats.filter((seat) => isOnMatchPoint(table, seat)).length;
  const cards = table.seats.reduce((sum, { owned }) => sum + owned, 0);
  const passes = seats.map((seat, place) => {
    const { rose, skull, dud } = ownedCards(viewOf(state, seat));
    const { rules, reputation } = reading.settingOf(seat);
    const isClose = isOnMatchPoint(table, seat);
    const inputs = new Features();
    const mix = Math.min(3, rose) * 4 + Math.min(1, skull) * 2 + Math.min(1, dud);
    inputs.set(AT.cards, mix);
    inputs.flag(AT.cardsOnMatchPoint, isClose, mix);
    inputs.set(AT.doubt, Number(skull > 0), 1 - reputation.skull);
    inputs.set(AT.place, place === seats.length - 1 ? 4 : Math.min(3, place));
    inputs.set(AT.players, seats.length > 6 ? 5 : seats.length - 2);
    inputs.set(AT.threats, cell(Number(isClose), 2, threats - Number(isClose), 4));
    inputs.flag(AT.neighbours, isOnMatchPoint(table, itemAt(seats, (place + 1) % seats.length)), 0);
    inputs.flag(AT.neighbours, isOnMatchPoint(table, seats.at(place - 1) as Seat), 1);
    inputs.amount(AT.rivalsCards, (cards - reputation.owned) / (seats.length - 1) / 2 - 1.5);
    const roundsLeft = (table.suddenDeath ?? 0) - table.round;
    inputs.flag(AT.suddenDeathIn, roundsLeft > 0, cell(Number(isClose), 2, roundsLeft - 1, 5));
    inputs.set(AT.kind, itemAt(kinds, seat));
    inputs.include(rules, AT.end);
    return run(judge.network, inputs);
  });
  const strengths = passes.map((pass) => Math.exp(outputAt(judge.network, pass, 0)));
  const total = strengths.reduce((sum, strength) => sum + strength);
  const chances = table.seats.map((_, seat) => (strengths[seats.indexOf(seat)] ?? 0) / total);
  return { seats, passes, chances };
}

export function teachJudge(
  judge: Student,
  { seats, passes, chances }: Standing,
  truth: readonly number[],
): void {
  seats.forEach((seat, place) => {
    judge.pullOutputs(
      itemAt(passes, place),
      new Features([0], [itemAt(truth, seat) - itemAt(chances, seat)]),
    );
  });
}
