import { msg, type Words } from '../../language/message';
import type { PartyView, Screen } from '../../party';
import { modeName } from '../../wording/words';
import type { IconName } from '../icons';
import { button, note, question } from '../items';
import { MODE_CARDS } from '../names';
import { type Control, type Item, type MenuFacts, type Page, present, send } from '../page';
import type { Place } from '../places';
import { rankingControls } from './rankings';

function mainControl({ stage, paused, cannotStart }: PartyView): Control {
  if (stage === 'game') {
    return {
      label: paused ? msg('Resume') : msg('Pause'),
      icon: paused ? 'play' : 'pause',
      action: send({ type: 'pause', paused: !paused }, 'close'),
    };
  }
  const label = stage === 'lobby' ? msg('Start game') : msg('Play again');
  return { label, icon: 'play', off: cannotStart !== null, action: send({ type: 'start' }, 'close') };
}

function tiles({ party, shownOn }: MenuFacts): Control[] {
  const { stage } = party;
  const onTv = shownOn === 'tv';
  const link = (label: Words, icon: IconName, open: Place): Control => ({ label, icon, action: { open } });
  // The TV's menu gets out of the way. The phone stays, and is the switch that turns the screen off again.
  function show(label: Words, icon: IconName, screen: Screen): Control {
    if (onTv) return { label, icon, action: send({ type: 'show', screen }, 'close') };
    const chosen = party.screen === screen;
    const beneath = stage === 'over' && screen !== 'recap' ? 'recap' : 'table';
    return { label, icon, chosen, action: send({ type: 'show', screen: chosen ? beneath : screen }) };
  }
  return present<Control>(
    link(msg('Game set-up'), 'dials', { page: 'game' }),
    link(msg('Format'), 'bolt', { page: 'format' }),
    link(msg('Rule cards'), 'cards', { page: 'cards' }),
    {
      ...link(msg('Players'), 'people', { page: 'players' }),
      first: stage !== 'game' && party.cannotStart !== null,
    },
    !onTv && link(msg('House cards'), 'pen', { page: 'house-cards' }),
    link(msg('How to play'), 'book', { page: 'lessons' }),
    link(msg('Replays'), 'rewind', { page: 'replays' }),
    show(msg('QR code'), 'qr', 'qr'),
    show(msg('Scores'), 'cup', 'scores'),
    show(msg('Hall of fame'), 'crown', 'fame'),
    stage === 'over' && show(msg('Recap'), 'spark', 'recap'),
    link(msg('Sound and screen'), 'sound', { page: 'sound' }),
    link(msg('TV language'), 'globe', { page: 'language' }),
    link(msg('Wi-Fi and address'), 'wifi', { page: 'network' }),
    stage === 'lobby' && link(msg('Joining help'), 'help', { page: 'help' }),
    party.canSkip
      ? { label: msg('Skip to the end'), icon: 'skip', action: send({ type: 'skip-to-end' }, 'close') }
      : onTv && stage !== 'over' && { label: msg('Full screen'), icon: 'screen', action: 'full-screen' },
    stage === 'game' && link(msg('End game'), 'stop', { page: 'end-game' }),
    stage === 'over' && { label: msg('Lobby'), icon: 'door', action: send({ type: 'end-game' }, 'close') },
    link(msg('New evening'), 'moon', { page: 'new-evening' }),
  );
}

export function home(facts: MenuFacts): Page {
  const { party, frame, shownOn } = facts;
  const table = party.stage === 'game' && !frame?.reel ? frame?.table : undefined;
  const mode = table?.mode ?? party.settings.mode;
  const count = party.players.length;
  const standing = table
    ? msg('Round {round} · {count, plural, one {# player} other {# players}}', { round: table.round, count })
    : msg('{count, plural, one {# player} other {# players}}', { count });
  const main = button({ ...mainControl(party), tone: 'main' });
  const blocked = party.stage !== 'game' && party.cannotStart !== null && note(party.cannotStart);
  const grid = { items: [{ kind: 'tiles', controls: tiles(facts) } satisfies Item] };
  if (shownOn === 'tv') {
    return {
      title: msg('Menu'),
      note: msg('Use the arrow keys and Enter, or the mouse.'),
      groups: [
        { title: modeName(mode), cards: MODE_CARDS[mode], items: present(note(standing), main, blocked) },
        grid,
      ],
    };
  }
  // The TV says this in its top strip.
  const unsaved = party.notices.filter(({ kind }) => kind === 'unsaved').map(({ text }) => note(text));
  return {
    title: msg('Host tools'),
    groups: [{ items: present(main, blocked, ...unsaved, ...rankingControls(party)) }, grid],
  };
}

export const endGame = ({ party }: MenuFacts): Page | null =>
  party.stage === 'game'
    ? question(
        msg('End this game?'),
        msg('Nobody wins it, and it cannot be resumed or replayed. Everyone goes back to the lobby.'),
        msg('End game'),
        send({ type: 'end-game' }, 'close'),
      )
    : null;

export const newEvening = (): Page =>
  question(
    msg('Start a new evening?'),
    msg(
      'Everyone leaves the party, any game ends, and the scores are wiped. Settings, replays and regulars stay.',
    ),
    msg('New evening'),
    send({ type: 'new-evening' }, 'close'),
  );

export const playUnsaved = ({ party }: MenuFacts): Page | null =>
  party.notices.some(({ kind }) => kind === 'disk-failing')
    ? question(
        msg('Play on unsaved?'),
        msg('The game goes on, but if Skrull closes, the moves from here on are lost.'),
        msg('Play unsaved'),
        send({ type: 'play-unsaved' }, 'back'),
      )
    : null;
