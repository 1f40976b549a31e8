/** The rules in play as a network's inputs: what they do, never which cards they are. */
import type { Seat, Table } from '../../../src-shared/game';
import { cardsOnTable, isOnMatchPoint } from '../../../src-shared/table';
import { MODE_RULES } from '../../game/modes';
import type { RuleSet } from '../../game/rule-set';
import { winsGame } from '../../game/stakes';
import { type Terms, termsFor } from '../terms';
import { Features, layout } from './features';

const AT = layout({
  fewestCardsPlayed: 1,
  mayFollowUp: 1,
  lowestOpening: 1,
  openingDie: 1,
  smallestRaise: 1,
  passIsFinal: 1,
  sealedRaises: 1,
  extraRoses: 1,
  anyStackFirst: 1,
  bottomFlips: 1,
  dudsAreSkulls: 1,
  ownDudsAreRoses: 1,
  ownLossCost: 1,
  lossesShown: 1,
  peeks: 1,
  calls: 1,
  freeFlips: 1,
  shuffles: 1,
  vetoes: 1,
  counts: 1,
  forces: 1,
  tallestStack: 1,
  openerRoses: 1,
  fewestRoses: 1,
  outbidFirst: 1,
  finishStacks: 1,
  pointLost: 1,
  defuses: 1,
  shields: 1,
  outright: 1,
});

export const RULE_INPUTS = AT.end;

/** They go after a network's other inputs, since a mode with no rule deck has none. */
function ruleInputs(table: Table, terms: Terms, mayWinOutright: boolean): Features {
  const inputs = new Features();
  if (table.rules.length === 0) return inputs;
  const add = (name: Exclude<keyof typeof AT, 'end'>, value: number | boolean): void => {
    if (value) inputs.put(AT[name].start, Number(value));
  };
  const { dials } = terms;
  const plain = MODE_RULES[table.mode].dials;
  const cards = terms.ruleSet.inPlay(table);
  add('fewestCardsPlayed', dials.fewestCardsPlayed > 1);
  add('mayFollowUp', dials.mayFollowUp);
  add('lowestOpening', Math.min(2, (dials.lowestOpening - plain.lowestOpening) / 2));
  add('openingDie', dials.openingDie / 6);
  add('smallestRaise', dials.smallestRaise > 1);
  add('passIsFinal', dials.passIsFinal);
  add('sealedRaises', dials.sealedRaises);
  add('extraRoses', Math.sign(dials.extraRoses));
  add('anyStackFirst', dials.anyStackFirst);
  add('bottomFlips', dials.bottomFlips);
  add('dudsAreSkulls', dials.dudsAreSkulls);
  add('ownDudsAreRoses', dials.ownDudsAreRoses);
  add('ownLossCost', dials.ownLossCost > 1);
  add('lossesShown', dials.lossesShown);
  add('peeks', terms.mayPeek);
  add(
    'calls',
    terms.others.some(({ means }) => means.skull === 'rose'),
  );
  add(
    'freeFlips',
    terms.others.some(({ means, once }) => means.skull === 'nothing' && !once),
  );
  add(
    'defuses',
    terms.others.some(({ means, once }) => means.rose === 'nothing' && once),
  );
  add(
    'shields',
    terms.others.some(({ means }) => means.skull === 'nothing' && means.rose === 'rose'),
  );
  add('tallestStack', (plain.tallestStack - dials.tallestStack) / 3);
  add('openerRoses', Math.sign(dials.openerRoses));
  add('fewestRoses', dials.fewestRoses > 1);
  add('outbidFirst', dials.outbidFirst);
  add('finishStacks', dials.finishStacks);
  add('pointLost', dials.pointLost);
  add('outright', mayWinOutright);
  add('shuffles', terms.shuffles);
  add(
    'vetoes',
    cards.some(({ veto }) => veto),
  );
  add(
    'counts',
    cards.some(({ trigger }) => trigger?.effect === 'count-skulls'),
  );
  add(
    'forces',
    cards.some(({ trigger }) => trigger?.effect === 'play-random-card'),
  );
  return inputs;
}

export interface SeatRules {
  terms: Terms;
  rules: Features;
  /** It has no point, but a high enough bid would win the game. */
  mayWinOutright: boolean;
}

/** The dials are read off one fixed table, so that it never matters when in the round they are asked. */
export function rulesFor(table: Table, seat: Seat, ruleSet: RuleSet): SeatRules {
  const full = (): Table['seats'] =>
    table.seats.map(({ owned, points }) => ({ owned, down: owned, points, bid: 0, passed: false }));
  const fixed = table.rules.length ? { ...table, seats: full(), bid: null, challenge: null } : table;
  const terms = termsFor(fixed, seat, ruleSet);
  const mayWinOutright =
    fixed !== table &&
    !isOnMatchPoint(table, seat) &&
    winsGame(fixed, { seat, amount: cardsOnTable(fixed) }, 0, ruleSet);
  return { terms, rules: ruleInputs(fixed, terms, mayWinOutright), mayWinOutright };
}
