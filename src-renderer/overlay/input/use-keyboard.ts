import { useLayoutEffect } from 'preact/hooks';
import { isArriving } from '../../../src-shared/taps';
import type { Tv } from '../tv';
import { focusedIndex, isTextField, moveFocus } from './focus';
import { toggleFullScreen } from './full-screen';
import { keyOf } from './keys';
import { answerFor, type Shortcut, shortcutFor } from './shortcuts';
import type { Direction } from './spatial';

const ARROWS: Partial<Record<string, Direction>> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
};

export function runShortcut(tv: Tv, shortcut: Shortcut): void {
  if (typeof shortcut === 'object') void tv.send(shortcut);
  else if (shortcut === 'mute')
    void tv.send({ type: 'configure', settings: { muted: !tv.party.settings.muted } });
  else if (shortcut === 'full-screen') toggleFullScreen();
  else tv.menu.open({ page: shortcut === 'menu' ? 'home' : shortcut });
}

/** A field or a slider keeps the keys that it needs, until the caret would leave it. */
function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (isTextField(target)) {
    if (key === 'arrowleft') return target.selectionEnd !== 0;
    if (key === 'arrowright') return target.selectionStart !== target.value.length;
    return !['escape', 'arrowup', 'arrowdown'].includes(key);
  }
  if (target instanceof HTMLInputElement) return key === 'arrowleft' || key === 'arrowright';
  return (key === 'enter' || key === ' ') && focusedIndex() >= 0;
}

function actionFor(key: string, tv: Tv): (() => void) | null {
  const { menu, party, hosting } = tv;
  const answer = hosting ? answerFor(key, party) : null;
  if (answer) return () => void tv.send(answer);
  if (menu.place && key === 'escape') return menu.back;
  if (menu.place && key === 'm') return menu.close;
  const shortcut = shortcutFor(key, party, hosting, tv.beneath);
  const applies = !menu.place || shortcut === 'mute' || shortcut === 'full-screen';
  if (shortcut && applies) return () => runShortcut(tv, shortcut);
  const direction = ARROWS[key];
  return direction ? () => moveFocus(direction) : null;
}

/** A key is as new as the control that shows it. Only the menu's own way in and out is never a slip. */
function wouldSlip(key: string, { menu }: Tv): boolean {
  if (key === 'm' || (key === 'escape' && menu.place)) return false;
  const keyed = [...document.querySelectorAll<HTMLElement>('[data-hotkey]')];
  return keyed.some((control) => control.dataset.hotkey === key && isArriving(control));
}

export function useKeyboard(tv: Tv): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // Autofill sends key events that have no key.
      if (!event.key || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      const key = keyOf(event);
      // A held Enter would otherwise run through menu after menu.
      const held = event.repeat && !ARROWS[key];
      if (held && key === 'enter') event.preventDefault();
      if (belongsToControl(key, event.target)) return;
      const meant = key === 'backspace' ? 'escape' : key;
      const action = actionFor(meant, tv);
      if (!action) return;
      event.preventDefault();
      if (!held && !wouldSlip(meant, tv)) action();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });

  // Some TVs keep the remote's Back key for the browser. A spare history entry turns that into Escape.
  useLayoutEffect(() => {
    const isOpen =
      tv.menu.place !== null || (tv.hosting && (tv.party.screen !== 'table' || tv.party.reel !== null));
    if (isOpen && !history.state?.spare) history.pushState({ ...history.state, spare: true }, '');
    const onBack = (): void => (isOpen ? actionFor('escape', tv)?.() : undefined);
    window.addEventListener('popstate', onBack);
    return () => window.removeEventListener('popstate', onBack);
  });
}
