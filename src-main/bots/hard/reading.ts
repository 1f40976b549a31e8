/** Turns the public record into a belief about every stack. Anyone in the room could work out the same. */
import type { PublicEvent } from '../../../src-shared/events';
import type { Card, Mode, Seat, Table } from '../../../src-shared/game';
import { isOnMatchPoint, itemAt, placeOf, seatsIn, sizeOf, stackSize } from '../../../src-shared/table';
import { MODE_RULES } from '../../game/modes';
import type { RuleSet } from '../../game/rule-set';
import { asFlipped, type Lane, plainLane } from '../odds';
import { afterFlip, codeOf, countedPile, drawn, heightOf, type Pile, shuffled } from '../piles';
import { cell, Features, layout } from './features';
import { allowingForHabits } from './habits';
import { type Candidate, chancesOf, type Network, type Pass, run } from './network';
import { type Conduct, DEEDS, GameRecord, type Reputation } from './record';
import { rulesFor, type SeatRules } from './rule-inputs';
import { type Stacks, stacksUnder } from './stacks';

export const READER_INPUTS = layout(
  {
    always: 1,
    owned: 2 * 5,
    players: 6,
    threats: 3,
    doubt: 2,
    cleanRounds: 1,
    record: 6,
    height: 5,
  },
  DEEDS.end,
);

export const READER_OUTPUTS = layout({ skullDepth: 5, dudDepth: 5, atBottom: 2, both: 2, only: 2 });

/** An order in which a seat could have laid its cards. */
export interface Order extends Candidate {
  cards: readonly Card[];
  code: number;
}

const ORDERS: Record<Mode, Omit<Order, 'prior'>[][]> = { skrull: [], classic: [] };

function ordersOf(mode: Mode, height: number): Omit<Order, 'prior'>[] {
  ORDERS[mode][height] ??= drawn(MODE_RULES[mode].hand, height).map(({ cards }) => {
    const [skull, dud] = [cards.indexOf('skull'), cards.indexOf('dud')];
    const traits = new Features();
    traits.flag(READER_OUTPUTS.skullDepth, skull >= 0, height - 1 - skull);
    traits.flag(READER_OUTPUTS.dudDepth, dud >= 0, height - 1 - dud);
    traits.flag(READER_OUTPUTS.atBottom, skull === 0 || dud === 0, Number(dud === 0));
    traits.flag(READER_OUTPUTS.both, skull >= 0 && dud >= 0, Number(dud > skull));
    traits.flag(READER_OUTPUTS.only, skull >= 0 !== dud >= 0, Number(dud >= 0));
    return { cards, code: codeOf(cards), traits };
  });
  return ORDERS[mode][height];
}

/** What holds for one seat all round long. */
export interface Setting extends SeatRules {
  stacks: Stacks;
  reputation: Reputation;
}

/** A belief about a stack as it was laid. */
export class Read {
  readonly pile: Pile;
  /** By the Roses in it that its owner can count on: the chance that they can then go on, and cannot. */
  readonly clear: number[] = [0, 0, 0, 0, 0, 0];
  readonly stuck: number[] = [0, 0, 0, 0, 0, 0];
  private laneFor: Stacks | null = null;
  private knownLane: Lane = [];

  constructor(
    readonly deeds: number,
    readonly pass: Pass,
    readonly orders: readonly Order[],
    readonly chances: readonly number[],
    { stacks }: Setting,
  ) {
    this.pile = orders.map(({ cards, code }, index) => {
      const weight = itemAt(chances, index);
      const { roses, clear } = stacks.factsOf(cards, code).run;
      ((clear ? this.clear : this.stuck)[roses] as number) += weight;
      return { cards, weight };
    });
  }

  /** A challenger's way through it. */
  lane(stacks: Stacks): Lane {
    if (this.laneFor !== stacks) {
      const { terms } = stacks;
      this.knownLane = plainLane(terms.shuffles ? asFlipped(this.pile, terms) : this.pile, terms);
      this.laneFor = stacks;
    }
    return this.knownLane;
  }
}

function readerInputs(
  table: Table,
  seat: Seat,
  { deeds }: Conduct,
  setting: Setting,
  height: number,
): Features {
  const AT = READER_INPUTS;
  const { owned, skull, dud, cleanRounds, traps, safes, bluffs, honest, raises, passes } = setting.reputation;
  const seats = seatsIn(table);
  const inputs = deeds.copy();
  inputs.set(AT.always);
  inputs.set(AT.owned, cell(Number(isOnMatchPoint(table, seat)), 2, owned - 1, 5));
  inputs.set(AT.players, seats.length > 6 ? 5 : seats.length - 2);
  inputs.set(AT.threats, seats.filter((other) => other !== seat && isOnMatchPoint(table, other)).length);
  inputs.set(AT.doubt, 0, 1 - skull);
  inputs.set(AT.doubt, 1, dud);
  inputs.amount(AT.cleanRounds, cleanRounds / (cleanRounds + 3));
  [traps, safes, bluffs, honest, raises / 2, passes / 2].forEach((count, at) => {
    inputs.set(AT.record, at, count / (count + 3));
  });
  inputs.set(AT.height, height - 1);
  inputs.include(setting.rules, AT.end);
  return inputs;
}

/** By counting alone, as if the cards that it may own were laid blind. */
function counted(mode: Mode, height: number, { owned, skull, dud }: Reputation): Order[] {
  const weigh = (owns: number, isDown: boolean): number =>
    isDown ? owns / owned : 1 - (owns * height) / owned;
  const all = ordersOf(mode, height).map(({ cards, code, traits }) => ({
    cards,
    code,
    traits,
    prior: weigh(skull, cards.includes('skull')) * weigh(dud, cards.includes('dud')),
  }));
  const possible = all.filter(({ prior }) => prior > 1e-9);
  return possible.length ? possible : all.map((order) => ({ ...order, prior: 1 }));
}

export interface Reader {
  /** From a seat's public conduct to a belief about its stack. */
  reader: Network;
  /** Never in training, where the network must learn from its own beliefs. */
  watchesHabits?: boolean;
}

export class Reading {
  private readonly record: GameRecord;
  private conducts: readonly Conduct[] = [];
  private settings: Setting[] = [];
  private reads: Read[] = [];

  constructor(
    private readonly brain: Reader,
    private table: Table,
    private readonly ruleSet: RuleSet,
  ) {
    this.record = new GameRecord(table);
  }

  canResume(table: Table, history: readonly PublicEvent[]): boolean {
    return table.round >= this.table.round && this.record.canResume(history);
  }

  catchUp(table: Table, history: readonly PublicEvent[]): void {
    this.record.catchUp(history);
    this.table = table;
    if (this.conducts === this.record.seats) return;
    this.conducts = this.record.seats;
    this.settings = [];
    this.reads = [];
  }

  settingOf(seat: Seat): Setting {
    this.settings[seat] ??= this.newSetting(seat);
    return this.settings[seat];
  }

  private newSetting(seat: Seat): Setting {
    const { table } = this;
    const { terms, rules, mayWinOutright } = rulesFor(table, seat, this.ruleSet);
    const { owned } = placeOf(table, seat);
    let { reputation } = itemAt(this.conducts, seat);
    if (reputation.owned !== owned) {
      // The history does not account for this seat, as in a game set up in the middle.
      const { hand } = MODE_RULES[table.mode];
      const kept = Math.min(1, owned / sizeOf(hand));
      reputation = { ...reputation, owned, skull: kept * hand.skull, dud: kept * hand.dud };
    }
    return { terms, stacks: stacksUnder(terms), rules, reputation, mayWinOutright };
  }

  /** For a seat that has laid a card. */
  readOf(seat: Seat): Read {
    const { table } = this;
    const conduct = itemAt(this.conducts, seat);
    const known = this.reads[seat];
    if (known?.deeds === conduct.deeds.indices.length && conduct.laid > 0) return known;
    const setting = this.settingOf(seat);
    const height = Math.min(stackSize(table, seat), sizeOf(MODE_RULES[table.mode].hand));
    const { reader, watchesHabits } = this.brain;
    const pass = run(reader, readerInputs(table, seat, conduct, setting, height));
    const orders = counted(table.mode, height, setting.reputation);
    const chances = chancesOf(reader, pass, orders);
    const read = new Read(
      conduct.deeds.indices.length,
      pass,
      orders,
      watchesHabits ? allowingForHabits(orders, chances, setting.reputation.finds) : chances,
      setting,
    );
    this.reads[seat] = read;
    return read;
  }

  /** What is believed of each stack's face-down cards now, after any shuffle and flips. */
  piles(): Pile[] {
    const { table } = this;
    return table.seats.map(({ down }, seat) => {
      if (down === 0) return drawn(MODE_RULES[table.mode].hand, 0);
      const laid = this.readOf(seat).pile;
      let pile = table.shuffled ? shuffled(laid) : laid;
      for (const { stack, from, card } of table.challenge?.flips ?? [])
        if (stack === seat) pile = afterFlip(pile, from, (turned) => turned === card);
      return heightOf(pile) === down ? pile : countedPile(table, seat);
    });
  }
}

/** Only a saving of time: a history that is new here is read from its start. */
const READINGS = new WeakMap<readonly PublicEvent[], Map<Reader, Reading>>();

export function readingOf(
  brain: Reader,
  table: Table,
  history: readonly PublicEvent[],
  ruleSet: RuleSet,
): Reading {
  let readings = READINGS.get(history);
  if (!readings) {
    readings = new Map();
    READINGS.set(history, readings);
  }
  let reading = readings.get(brain);
  if (!reading?.canResume(table, history)) {
    reading = new Reading(brain, table, ruleSet);
    readings.set(brain, reading);
  }
  reading.catchUp(table, history);
  return reading;
}
