/** Lessons and replays. */
import { MODES } from '../../game';
import { msg } from '../../language/message';
import { currentLocale } from '../../language/page';
import type { GameSummary, PartyView } from '../../party';
import type { Command } from '../../protocol';
import { itemAt } from '../../table';
import { modeName } from '../../wording/words';
import { type Action, type Control, type MenuFacts, type Page, present, send } from '../page';
import type { Place } from '../places';
import { aboutMode } from './game';

const GAMES_A_PAGE = { tv: 6, phone: 20 };

/** A lesson or a replay needs the TV, so a running game is paused for it. */
const play = ({ stage, paused }: PartyView, command: Command): Action => ({
  send: present<Command>(stage === 'game' && !paused && { type: 'pause', paused: true }, command),
  after: 'close',
});

export function lessons({ party }: MenuFacts): Page {
  const options = MODES.map((mode) => ({
    ...aboutMode(mode),
    first: mode === party.settings.mode,
    action: play(party, { type: 'teach', mode }),
  }));
  return {
    title: msg('How to play'),
    note:
      party.stage === 'game'
        ? msg('Watch a short game with every card face up. Your game is paused meanwhile.')
        : msg('Watch a short game with every card face up.'),
    groups: [{ items: [{ kind: 'explained', label: msg('Game'), options }] }],
  };
}

export const listGames = ({ shownOn }: MenuFacts, { passed = [] }: Place<'replays'>): Command => ({
  type: 'list-games',
  before: passed[passed.length - 1],
  limit: GAMES_A_PAGE[shownOn],
});

/** It wraps as one word, and has its year unless that is this one. */
function dateOf(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date
    .toLocaleString(currentLocale(), {
      year,
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    })
    .replace(/ /g, '\u00a0');
}

function gameRow(
  party: PartyView,
  { id, players, winner, mode, rounds: count, startedAt }: GameSummary,
): Control {
  const { name, emblem } = itemAt(players, winner);
  return {
    key: id,
    label: msg('{name} won', { name }),
    emblem,
    detail: [
      modeName(mode),
      msg('{count, plural, one {# player} other {# players}}', { count: players.length }),
      msg('{count, plural, one {# round} other {# rounds}}', { count }),
      dateOf(startedAt),
    ],
    action: play(party, { type: 'replay', game: id }),
  };
}

export function replays({ party, games, moreGames }: MenuFacts, { passed = [] }: Place<'replays'>): Page {
  const rows = (games ?? []).map((game) => gameRow(party, game));
  const turn = (to: string[]): Action => ({ turn: { page: 'replays', passed: to } });
  const pager: Control[] = [
    { label: msg('Newer'), off: passed.length === 0, action: turn(passed.slice(0, -1)) },
    {
      label: msg('Older'),
      off: !moreGames,
      action: turn([...passed, ...(games ?? []).slice(-1).map(({ id }) => id)]),
    },
  ];
  return {
    title: msg('Replays'),
    note: msg('Any finished game, with every card face up.'),
    groups: [
      {
        items: [{ kind: 'list', rows, empty: msg('Finish a game, then come back to see who was bluffing.') }],
      },
    ],
    tools: moreGames || passed.length > 0 ? pager : [],
  };
}

export function rounds({ party: { reel } }: MenuFacts): Page | null {
  if (!reel) return null;
  const rows = Array.from({ length: reel.rounds }, (_, index): Control => {
    const round = index + 1;
    return {
      label: msg('{count, number}', { count: round }),
      fullLabel: msg('Round {round}', { round }),
      chosen: round === reel.round,
      first: round === reel.round,
      action: send({ type: 'reel-to', round }, 'close'),
    };
  });
  return { title: msg('Jump to a round'), note: reel.title, groups: [{ items: [{ kind: 'list', rows }] }] };
}
