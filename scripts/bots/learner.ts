/**
 * Learns to play by playing whole games in the real engine: a policy gradient, pulled toward the options'
 * priors. With every seat learning it is self-play; with one, among fixed rivals, it finds a best response.
 */
import type { Temperament } from '../../src-main/bots/cast';
import { type Brain, brainPolicy, type Draw } from '../../src-main/bots/hard/brain';
import { Features } from '../../src-main/bots/hard/features';
import { chancesOf, copyOf, layersOf, type Network, outputAt, run } from '../../src-main/bots/hard/network';
import { PLAYER_OUTPUTS } from '../../src-main/bots/hard/options';
import {
  READER_INPUTS,
  READER_OUTPUTS,
  type Read,
  type Reading,
  readingOf,
} from '../../src-main/bots/hard/reading';
import { RULE_INPUTS } from '../../src-main/bots/hard/rule-inputs';
import { PLAYER_INPUTS } from '../../src-main/bots/hard/situation';
import { codeOf } from '../../src-main/bots/piles';
import type { Policy } from '../../src-main/bots/policy';
import type { Chance } from '../../src-main/game/chance';
import { BUILT_IN } from '../../src-main/game/deck';
import { MODE_RULES } from '../../src-main/game/modes';
import type { Setup } from '../../src-main/game/setup';
import type { State } from '../../src-main/game/state';
import type { Mode, Seat } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { type Choice, drawChoice, pullsOf } from './choice';
import { JUDGE_INPUTS, type Standing, standingOf, teachJudge } from './judge';
import { type Lesson, playLessons } from './lesson';
import type { Pace } from './pace';
import { follow, newNetwork, Student } from './student';

/** A seat that learns, or a fixed rival. Rivals of one `kind`, from 1 to 7, are taken to be equally strong. */
export type Entrant = { temperament: Temperament } | { policy: Policy; kind: number };

interface Round {
  standing: Standing;
  choices: Choice[];
}

/** How far a judgement waits for later ones: across rounds, and across a seat's moves in one round. */
const ROUND_PATIENCE = 0.6;
const MOVE_PATIENCE = 0.8;
/** A round moves a seat's chances by about a fifth, and its worth is learnt at about unit size. */
const WORTH_SCALE = 4;
/** How fast the anchor follows the player, for each of its steps. */
const ANCHOR_DRIFT = 0.006;

const ruleInputsOf = (mode: Mode): number => (MODE_RULES[mode].hasRuleDeck ? RULE_INPUTS : 0);

export function newBrain(mode: Mode, chance: Chance): Brain {
  const rules = ruleInputsOf(mode);
  return {
    reader: newNetwork(READER_INPUTS.end + rules, 16, [rules ? 48 : 32], READER_OUTPUTS.end, chance),
    player: newNetwork(
      PLAYER_INPUTS.end + rules,
      48,
      rules ? [96, 48] : [64, 32],
      PLAYER_OUTPUTS.end,
      chance,
    ),
  };
}

export class Learner {
  private readonly reader: Student;
  private readonly player: Student;
  private readonly judge: Student;
  /** The player of a while ago, which a tether pulls toward. */
  private readonly anchor: Network;
  private unlearnt = 0;
  private batches = 0;

  constructor(
    mode: Mode,
    readonly brain: Brain,
    private readonly chance: Chance,
    /** A best response reads its rivals' habits, and not its own. */
    private readonly readsItself: boolean,
  ) {
    this.reader = new Student(brain.reader);
    this.player = new Student(brain.player);
    this.anchor = copyOf(brain.player);
    this.judge = new Student(newNetwork(JUDGE_INPUTS.end + ruleInputsOf(mode), 8, [24], 1, chance));
  }

  get average(): Brain {
    return { reader: this.reader.average, player: this.player.average };
  }

  /** Every layer's weights, to be read or overwritten. */
  get weights(): Float32Array[] {
    return [this.reader, this.player, this.judge].flatMap(({ network }) =>
      layersOf(network).map(({ weights }) => weights),
    );
  }

  /** Plays one game and learns from it. */
  play(setup: Setup, entrants: readonly Entrant[], pace: Pace): Seat {
    const lesson = this.newLesson(
      entrants.map((each) => ('kind' in each ? each.kind : 0)),
      pace,
    );
    const policies = entrants.map((each) =>
      'policy' in each ? each.policy : lesson.policyWith(each.temperament),
    );
    return playLessons(setup, policies, [lesson], this.chance);
  }

  /** `kinds` has 0 for each seat that this learner plays. */
  newLesson(kinds: readonly number[], pace: Pace): Lesson {
    const { brain, chance } = this;
    const rounds: Round[] = [];
    const taught: Read[] = [];
    const draw: Draw = (weighing, _, view) => {
      const choice = drawChoice(weighing, view, pace, chance);
      rounds.at(-1)?.choices.push(choice);
      return choice.taken;
    };
    return {
      policyWith: (temperament) => brainPolicy(brain, temperament, draw),
      watch: (state, history) => {
        const reading = readingOf(brain, state.table, history, BUILT_IN);
        if (rounds.length < state.table.round)
          rounds.push({ standing: standingOf(this.judge, state, reading, kinds), choices: [] });
        this.teachReader(state, reading, kinds, taught);
      },
      finish: (winner) => this.learnFrom(rounds, winner, pace),
    };
  }

  /** Shows the reader what each stack really held. The player never sees it. */
  private teachReader({ secrets }: State, reading: Reading, kinds: readonly number[], taught: Read[]): void {
    secrets.stacks.forEach((cards, seat) => {
      if (cards.length === 0 || (kinds[seat] === 0 && !this.readsItself)) return;
      const read = reading.readOf(seat);
      if (taught[seat] === read) return;
      taught[seat] = read;
      const truth = codeOf(cards);
      if (read.orders.length < 2 || !read.orders.some(({ code }) => code === truth)) return;
      const pulls = read.orders.map(
        ({ code }, index) => Number(code === truth) - itemAt(read.chances, index),
      );
      this.reader.pullScores(read.pass, read.orders, pulls);
    });
  }

  private learnFrom(rounds: readonly Round[], winner: Seat, pace: Pace): void {
    let next = itemAt(rounds, 0).standing.chances.map((_, seat) => Number(seat === winner));
    let outcome = next;
    for (const { standing, choices } of rounds.toReversed()) {
      teachJudge(this.judge, standing, outcome);
      if (!pace.holdsPlayer) this.teachPlayer(choices, standing.chances, next, pace);
      this.unlearnt += choices.length;
      const later = outcome;
      next = standing.chances;
      outcome = next.map((now, seat) => now + ROUND_PATIENCE * (itemAt(later, seat) - now));
    }
    if (this.unlearnt < pace.batch) return;
    this.unlearnt = 0;
    if (!pace.holdsPlayer && ++this.batches % pace.gather === 0) {
      this.player.step(pace.rate, pace.gather * pace.drift);
      if (pace.tether) follow(this.anchor, this.brain.player, ANCHOR_DRIFT);
    }
    this.reader.step(2 * pace.rate, pace.drift);
    this.judge.step(2 * pace.rate, pace.drift);
  }

  private teachPlayer(
    choices: readonly Choice[],
    before: readonly number[],
    after: readonly number[],
    pace: Pace,
  ): void {
    // A seat far behind, or one of ten, has little to gain or lose, and must still learn to play well.
    const gains = before.map(
      (now, seat) => (itemAt(after, seat) - now) * (0.5 / (0.07 + Math.sqrt(now * (1 - now)))),
    );
    for (const choice of choices.toReversed()) {
      const { seat, pass, options } = choice;
      const expected = outputAt(this.brain.player, pass, PLAYER_OUTPUTS.worth.start) / WORTH_SCALE;
      const surprise = itemAt(gains, seat) - expected;
      gains[seat] = expected + MOVE_PATIENCE * surprise;
      const anchored = pace.tether
        ? chancesOf(this.anchor, run(this.anchor, itemAt(pass, 0)), options)
        : undefined;
      const pulls = pullsOf(choice, surprise, pace, anchored).map((pull) => WORTH_SCALE * pull);
      const worth = new Features([PLAYER_OUTPUTS.worth.start], [0.5 * WORTH_SCALE * surprise]);
      this.player.pullScores(pass, options, pulls, worth);
    }
  }
}
