import type { Command } from '../protocol';
import type { Action } from './page';
import type { Place } from './places';

/** What a screen lends the menu. */
export interface MenuScreen {
  /** Shows a refusal itself, and resolves to whether the host accepted. */
  send(command: Command): Promise<boolean>;
  open(place: Place): void;
  /** Does nothing once its page is no longer on show: a page can be answered late, or go stale as well. */
  back(): void;
  close(): void;
  turn?(place: Place): void;
  toggleFullScreen?(): void;
}

export async function act(screen: MenuScreen, action: Action): Promise<void> {
  if (action === 'full-screen') return screen.toggleFullScreen?.();
  if ('open' in action) return screen.open(action.open);
  if ('turn' in action) return screen.turn?.(action.turn);
  for (const command of action.send) if (!(await screen.send(command))) return;
  if (action.after) screen[action.after]();
}
