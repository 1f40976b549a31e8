/** Steering the scores and the hall of fame from the host's phone, since a TV may have no keys. */
import { PERIODS } from '../../club';
import { MOST_PLAYERS } from '../../game';
import { msg } from '../../language/message';
import type { PartyView } from '../../party';
import { button } from '../items';
import { PERIOD_NAMES } from '../names';
import { type Control, type Item, type MenuFacts, type Page, send } from '../page';
import type { Place } from '../places';
import { recordOf } from './regulars';

export const SCORES_A_PAGE = MOST_PLAYERS;

export const periodControls = (party: PartyView): Control[] =>
  PERIODS.map((period) => ({
    label: PERIOD_NAMES[period],
    chosen: period === party.famePeriod,
    action: send({ type: 'show', screen: 'fame', period }),
  }));

function scorePages({ scores, screenRow }: PartyView): Item[] {
  if (scores.length <= SCORES_A_PAGE) return [];
  const top = Math.min(screenRow, scores.length - 1);
  const turn = (pages: number): Omit<Control, 'label'> => {
    const row = (Math.floor(top / SCORES_A_PAGE) + pages) * SCORES_A_PAGE;
    return { off: !(row in scores), action: send({ type: 'show', screen: 'scores', row }) };
  };
  const options = [
    { label: msg('Previous page'), ...turn(-1) },
    { label: msg('Next page'), ...turn(1) },
  ];
  return [{ kind: 'choice', label: msg('Scores'), options }];
}

/** For whichever of the two is on the TV. */
export function rankingControls(party: PartyView): Item[] {
  if (party.screen === 'scores') return scorePages(party);
  if (party.screen !== 'fame') return [];
  return [
    { kind: 'choice', label: msg('Hall of fame'), options: periodControls(party) },
    button({
      label: msg('Show someone’s record on the TV'),
      action: { open: { page: 'ranking', period: party.famePeriod } },
    }),
  ];
}

export function ranking({ party, regulars }: MenuFacts, { period }: Place<'ranking'>): Page | null {
  if (party.screen !== 'fame' || party.famePeriod !== period) return null;
  const rows = (regulars ?? []).map((each, row) => ({
    key: each.name,
    label: each.name,
    detail: recordOf(each),
    chosen: row === party.screenRow,
    action: send({ type: 'show', screen: 'fame', period, row }),
  }));
  return {
    title: msg('Hall of fame'),
    note: PERIOD_NAMES[period],
    groups: [
      { items: [{ kind: 'list', rows, empty: msg('Everyone who finishes a game is remembered here.') }] },
    ],
  };
}
