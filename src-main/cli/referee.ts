/** `skrull referee`: plays scripted games through the engine. docs/referee.md has the format. */

import type { RuleId, Table } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { apply } from '../game/apply';
import { type Chance, seededChance } from '../game/chance';
import { RULE_CARDS } from '../game/deck';
import { ruleSetOf } from '../game/rule-set';
import { startGame } from '../game/setup';
import { lastState } from '../game/state';
import { readJsonFile } from '../storage/read-json-file';
import { UserError } from '../user-error';
import { readMove, readScript } from './referee-script';

type Position = Pick<Table, 'phase' | 'awaiting' | 'bid' | 'rules' | 'winner'> & {
  cards: number[];
  points: number[];
  offered?: RuleId[];
};

/** `move` is null when the set-up is at fault. */
type Verdict = ({ ok: true } & Position) | { ok: false; move: number | null; reason: string };

const MOST_BYTES = 8_000_000;

/** A script's deck comes in its own order, so no card is passed over for doing nothing. */
const AS_SCRIPTED = ruleSetOf(RULE_CARDS.map(({ idleBeside, idleInSuddenDeath, ...card }) => card));

/** Prints the results, and gives the exit status. */
export function runReferee(file: string): number {
  const input = readJson(file);
  const verdicts = (Array.isArray(input) ? input : [input]).map(judge);
  const lines = verdicts.map((verdict) => JSON.stringify(verdict)).join(',\n ');
  console.log(Array.isArray(input) ? `[${lines}]` : lines);
  return verdicts.every(({ ok }) => ok) ? 0 : 1;
}

export function judge(input: unknown): Verdict {
  const script = readScript(input);
  if (!script.ok) return { ok: false, move: null, reason: script.reason };
  const { moves, seed, ...setup } = script.value;
  const chance = withDeckInOrder(seededChance(seed));
  const start = startGame({ ...setup, drawsFirstRule: false }, chance, AS_SCRIPTED);
  if (!start.ok) return { ok: false, move: null, reason: start.reason };

  let state = lastState(start.value);
  for (const [index, written] of moves.entries()) {
    const move = readMove(written);
    const result = move.ok ? apply(state, move.value.seat, move.value, chance, AS_SCRIPTED) : move;
    if (!result.ok) return { ok: false, move: index, reason: result.reason };
    state = lastState(result.value);
  }
  return { ok: true, ...positionOf(state.table) };
}

const withDeckInOrder =
  (chance: Chance): Chance =>
  (bound, purpose) =>
    purpose === 'rule' ? 0 : chance(bound, purpose);

const positionOf = ({ phase, awaiting, bid, seats, rules, winner, offer }: Table): Position => ({
  phase,
  awaiting,
  bid,
  cards: seats.map(({ owned }) => owned),
  points: seats.map(({ points }) => points),
  rules,
  winner,
  ...(offer && { offered: offer.rules }),
});

function readJson(file: string): unknown {
  const read = readJsonFile(file, { file, mostBytes: MOST_BYTES });
  if (read.ok) return read.value;
  const { fault, detail, message } = read;
  if (fault === 'missing' || fault === 'unreadable') throw new UserError(`Cannot read ${file}: ${detail}.`);
  if (fault === 'empty') throw new UserError(`${file} is empty: it should hold a script, in JSON.`);
  throw new UserError(fault === 'syntax' ? `${file} is not valid JSON: ${detail}` : english(message));
}
