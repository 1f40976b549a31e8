/** What each key does while the menu is closed. */
import { firstNotice } from '../../../src-shared/client/notices';
import type { PartyView, ReelStatus, Screen } from '../../../src-shared/party';
import type { Command, HostCommand } from '../../../src-shared/protocol';

export type Shortcut = Command | 'menu' | 'rounds' | 'lessons' | 'mute' | 'full-screen';
type Keys = Partial<Record<string, Shortcut>>;

const ANY_TABLE: Keys = { m: 'menu', enter: 'menu', escape: 'menu', v: 'mute', f: 'full-screen' };

/** These lie over the table or the recap, and give it back when they close. */
export const isCovering = (screen: Screen): boolean => screen !== 'table' && screen !== 'recap';

function reelKeys({ kind, playing, round, rounds }: ReelStatus): Keys {
  const toggle: Shortcut = { type: 'reel', action: playing ? 'pause' : 'play' };
  return {
    ' ': toggle,
    p: toggle,
    enter: toggle,
    arrowleft: { type: 'reel', action: 'previous' },
    arrowright: { type: 'reel', action: 'next' },
    // The highlights leave most rounds out.
    ...(kind !== 'highlights' && {
      arrowup: { type: 'reel-to', round: Math.max(1, round - 1) },
      ...(round < rounds && { arrowdown: { type: 'reel-to', round: round + 1 } }),
    }),
    ...(kind === 'replay' && { r: 'rounds' }),
    escape: { type: 'reel', action: 'close' },
  };
}

function hostKeys(party: PartyView, beneath: Screen): Keys {
  const covered = isCovering(party.screen);
  const close: Shortcut = { type: 'show', screen: covered ? beneath : 'table' };
  const toggle = (screen: Screen): Shortcut => (party.screen === screen ? close : { type: 'show', screen });
  const pause: Shortcut = { type: 'pause', paused: !party.paused };
  return {
    q: toggle('qr'),
    s: toggle('scores'),
    c: toggle('fame'),
    h: 'lessons',
    ...(party.canSkip && { e: { type: 'skip-to-end' } }),
    ...(party.stage === 'lobby' && { b: { type: 'add-bot', level: 'normal' } }),
    ...(party.stage === 'game' && { p: pause, ' ': pause }),
    ...(party.recap && { r: toggle('recap') }),
    ...(party.screen !== 'table' && { escape: close }),
    ...(party.reel && !covered && reelKeys(party.reel)),
  };
}

/** `key` comes from `keyOf`. `beneath` is the screen that was up before the one that now covers it. */
export function shortcutFor(
  key: string,
  party: PartyView,
  hosting: boolean,
  beneath: Screen = 'table',
): Shortcut | null {
  return (hosting ? hostKeys(party, beneath)[key] : undefined) ?? ANY_TABLE[key] ?? null;
}

/** Y and N answer the oldest request, and X the first notice, whatever else is on the screen. */
export function answerFor(key: string, { requests: [request], notices }: PartyView): HostCommand | null {
  if (request && (key === 'y' || key === 'n'))
    return { type: 'answer-request', request: request.id, approved: key === 'y' };
  const notice = firstNotice(notices);
  return notice && !request && key === 'x' ? { type: 'dismiss', notice: notice.id } : null;
}
