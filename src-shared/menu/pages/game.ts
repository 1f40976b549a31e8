import { DEFAULT_SEATS, MODES, MOST_PLAYERS, type Mode, RULE_INTERVALS } from '../../game';
import { type Message, msg } from '../../language/message';
import { FIRST_TO, type PartyView, SPEEDS, type Speed, TURN_SECONDS } from '../../party';
import { wipesSeries } from '../../series-length';
import { modeName } from '../../wording/words';
import { formatControls } from '../formats';
import { question, setting } from '../items';
import { MODE_CARDS, MODE_LINES } from '../names';
import { type Control, configure, type Item, type MenuFacts, type Page } from '../page';
import type { Place } from '../places';

const SPEED_NAMES: Record<Speed, Message> = {
  relaxed: msg('Relaxed'),
  normal: msg('Normal'),
  fast: msg('Fast'),
  instant: msg('Instant'),
};

const OFF = msg('Off');
const SEATS = Array.from({ length: MOST_PLAYERS - DEFAULT_SEATS + 1 }, (_, extra) => DEFAULT_SEATS + extra);

export const aboutMode = (mode: Mode): Omit<Control, 'action'> => ({
  label: modeName(mode),
  detail: MODE_LINES[mode],
  cards: MODE_CARDS[mode],
});

function whoStarts({ party }: MenuFacts): Item {
  const chosen = party.players.find(({ id }) => id === party.settings.starter);
  const label = chosen?.name ?? msg('Random');
  return {
    kind: 'choice',
    label: msg('Who starts'),
    options: [{ label, emblem: chosen?.emblem, action: { open: { page: 'starter' } } }],
  };
}

const wipesWins = ({ settings, series }: PartyView, firstTo: number): boolean =>
  wipesSeries(settings.firstTo, firstTo, series?.wins[0]?.wins ?? 0);

export function wipeSeries({ party }: MenuFacts, { firstTo }: Place<'wipe-series'>): Page | null {
  if (!wipesWins(party, firstTo)) return null;
  return question(
    firstTo ? msg('Start a new series?') : msg('End the series?'),
    msg('The wins in this series are wiped. Tonight’s scores stay.'),
    firstTo ? msg('New series') : msg('End series'),
    configure({ firstTo }, 'back'),
  );
}

export function setUp(facts: MenuFacts): Page {
  const { settings, stage } = facts.party;
  const modes = MODES.map((mode) => ({
    ...aboutMode(mode),
    chosen: mode === settings.mode,
    first: mode === settings.mode,
    action: configure({ mode }),
  }));
  const items: Item[] = [
    { kind: 'explained', label: msg('Game'), options: modes },
    settings.mode === 'skrull'
      ? setting(settings, 'ruleEvery', msg('A new rule every'), RULE_INTERVALS, (count) =>
          msg('{count, plural, one {# lost card} other {# lost cards}}', { count }),
        )
      : whoStarts(facts),
    setting(
      settings,
      'firstTo',
      msg('Series: first to'),
      FIRST_TO,
      (count) => (count ? msg('{count, plural, one {# win} other {# wins}}', { count }) : OFF),
      (firstTo) => (wipesWins(facts.party, firstTo) ? { page: 'wipe-series', firstTo } : null),
    ),
    setting(settings, 'speed', msg('Speed'), SPEEDS, (speed) => SPEED_NAMES[speed]),
    setting(settings, 'turnSeconds', msg('Turn timer'), TURN_SECONDS, (count) =>
      count ? msg('{count, plural, one {# second} other {# seconds}}', { count }) : OFF,
    ),
  ];
  return {
    title: msg('Game set-up'),
    note:
      stage === 'game'
        ? msg('Series, speed and timer change now. The rest is for the next game.')
        : undefined,
    groups: [{ items }],
  };
}

export function format({ party }: MenuFacts): Page {
  const { settings } = party;
  const number = (count: number): Message => msg('{count, number}', { count });
  const forRuleCards = [
    setting(settings, 'ruleChoice', msg('New rules'), [false, true], (chosen) =>
      chosen ? msg('A player picks') : msg('By chance'),
    ),
    setting(settings, 'mostRules', msg('Most rules in play'), [0, 2, 3, 4, 6], (count) =>
      count ? number(count) : msg('No limit'),
    ),
  ];
  const items: Item[] = [
    { kind: 'explained', label: msg('Format'), options: formatControls(party) },
    ...(settings.mode === 'skrull' ? forRuleCards : []),
    setting(settings, 'suddenDeath', msg('Sudden death from round'), [0, 3, 5, 8, 12], (round) =>
      round ? number(round) : msg('Never'),
    ),
    setting(settings, 'seats', msg('Seats'), SEATS, number),
  ];
  return {
    title: msg('Format'),
    note:
      party.stage === 'game'
        ? msg('Changes are for the next game.')
        : msg('Pick one, or mix your own below.'),
    groups: [{ items }],
  };
}

export function starter({ party }: MenuFacts): Page {
  const chosen = party.players.find(({ id }) => id === party.settings.starter);
  const rows: Control[] = [
    { label: msg('Random'), chosen: !chosen, action: configure({ starter: null }, 'back') },
    ...party.players.map(({ id, name, emblem }) => ({
      key: id,
      label: name,
      emblem,
      chosen: id === chosen?.id,
      action: configure({ starter: id }, 'back'),
    })),
  ];
  return { title: msg('Who starts'), groups: [{ items: [{ kind: 'list', rows }] }] };
}
