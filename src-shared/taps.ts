/**
 * The one guard against slips, for both screens: a control that has just appeared, moved or changed its
 * words takes no tap and no key for a moment, since the finger was aiming at whatever was there before.
 */

/** Longer than a double tap, and than it takes to stop a finger that is already on its way. */
export const SETTLE_MS = 450;

const CONTROLS = 'button, a[href], select, summary, [role=button], [type=checkbox], [type=radio]';
const ARRIVING = 'data-arriving';
/** A smaller shift leaves the same control under the finger. */
const SHIFT_PX = 12;

interface Sighting {
  x: number;
  y: number;
  words: string | null;
}

/** Where the layout puts a control, whatever has scrolled or is animating. Null if it is out of reach. */
function sight(control: HTMLElement): Sighting | null {
  if (!control.offsetWidth || control.closest('[inert], [aria-hidden=true]')) return null;
  if (getComputedStyle(control).visibility === 'hidden') return null;
  let x = control.offsetWidth / 2;
  let y = control.offsetHeight / 2;
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return { x, y, words: control.getAttribute('aria-label') ?? control.textContent };
}

/** Enter and Space press the focused control, or else act on the screen as a whole. */
function wouldSlip({ key, target }: KeyboardEvent, root: HTMLElement): boolean {
  if (!(target instanceof Element) || (key !== 'Enter' && key !== ' ')) return false;
  const focused = target.closest(CONTROLS);
  if (focused) return isArriving(focused);
  return !target.matches('input, textarea') && root.querySelector(`[${ARRIVING}]`) !== null;
}

export function guardTaps(root: HTMLElement): void {
  let seen = new Map<HTMLElement, Sighting>();
  const timers = new WeakMap<HTMLElement, number>();
  /** The control whose press is being drawn. */
  let pressed: Element | null = null;

  function hold(control: HTMLElement): void {
    control.setAttribute(ARRIVING, '');
    control.style.pointerEvents = 'none';
    clearTimeout(timers.get(control));
    const release = (): void => {
      control.removeAttribute(ARRIVING);
      control.style.pointerEvents = '';
    };
    timers.set(control, window.setTimeout(release, SETTLE_MS));
  }

  function hasChanged(control: HTMLElement, now: Sighting): boolean {
    const before = seen.get(control);
    if (!before || Math.hypot(now.x - before.x, now.y - before.y) > SHIFT_PX) return true;
    // Choosing a card rewords the button that confirms it, and a quick player is already on their way there.
    return now.words !== before.words && (pressed === null || pressed === control);
  }

  function look(onChange?: (control: HTMLElement) => void): void {
    const sightings = new Map<HTMLElement, Sighting>();
    for (const control of root.querySelectorAll<HTMLElement>(CONTROLS)) {
      const now = sight(control);
      if (now) sightings.set(control, now);
    }
    for (const [control, now] of sightings) if (hasChanged(control, now)) onChange?.(control);
    seen = sightings;
  }

  new MutationObserver(() => look(hold)).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class', 'hidden', 'inert', 'open', 'aria-hidden', 'aria-label'],
  });
  // The user's own scrolling and turning surprise nobody.
  for (const type of ['scroll', 'resize']) addEventListener(type, () => look(), true);

  function onClick({ target }: Event): void {
    pressed = target instanceof Element ? target.closest(CONTROLS) : null;
    setTimeout(() => {
      pressed = null;
    });
  }
  function onKey(event: KeyboardEvent): void {
    if (!wouldSlip(event, root)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}

/** For a shortcut key: whether the control that it stands for is still too new to press. */
export const isArriving = (control: Element | null): boolean => control?.hasAttribute(ARRIVING) === true;
