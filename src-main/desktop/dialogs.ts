/** The few things that the shell says. In a question, the first button acts and the second declines. */
import type { MessageBoxOptions } from 'electron';
import { english } from '../../src-shared/language/english';
import { type Message, msg, type Say } from '../../src-shared/language/message';
import { fullScreenKey } from './menu';

const FIREWALL_ADVICE: Partial<Record<NodeJS.Platform, (program: string) => Message>> = {
  win32: (program) =>
    msg(
      'Windows may now ask whether to let "{program}" use the network. Choose Allow, for both private and public networks. If you cancel, Windows blocks the phones and does not ask again.',
      { program },
    ),
  darwin: (program) =>
    msg(
      'macOS may now ask whether "{program}" may accept incoming connections, or find devices on your local network. Choose Allow each time, or the phones cannot join.',
      { program },
    ),
};

interface FirewallFacts {
  platform: NodeJS.Platform;
  /** The address given with --host. */
  host: string | undefined;
  alreadyExplained: boolean;
  isPackaged: boolean;
}

/** Null where no prompt is coming: Linux has none, and loopback never passes a firewall. */
export function firewallNotice(facts: FirewallFacts, say: Say = english): MessageBoxOptions | null {
  const advice = FIREWALL_ADVICE[facts.platform];
  if (!advice || facts.alreadyExplained || /^(127\.|localhost$|::1$)/i.test(facts.host ?? '')) return null;
  const next = msg('Then press {key} to fill the screen.', { key: fullScreenKey(facts.platform) });
  return {
    type: 'info',
    title: 'Skrull',
    message: say(msg('Phones join this computer over your Wi-Fi')),
    detail: [advice(facts.isPackaged ? 'Skrull' : 'Electron'), next].map(say).join('\n\n'),
    buttons: [say(msg('Continue'))],
  };
}

export const quitQuestion = (say: Say): MessageBoxOptions => ({
  type: 'question',
  title: 'Skrull',
  message: say(msg('Quit in the middle of a game?')),
  detail: say(msg('The next start goes on from the last saved move.')),
  buttons: [msg('Quit'), msg('Keep playing')].map(say),
  defaultId: 1,
  cancelId: 1,
  noLink: true,
});

export const browserQuestion = (say: Say): MessageBoxOptions => ({
  type: 'warning',
  title: 'Skrull',
  message: say(msg('The table keeps crashing in this window')),
  detail: say(msg('The game is still running. A browser can show the table, as long as Skrull stays open.')),
  buttons: [msg('Open in browser'), msg('Try again')].map(say),
  defaultId: 0,
  cancelId: 1,
  noLink: true,
});
