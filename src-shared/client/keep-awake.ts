/**
 * Keeps the screen on. Wake Lock exists only on the host's own computer, since plain http is no secure
 * context, so elsewhere a library plays a blank video.
 */

type NoSleep = InstanceType<typeof import('@zakj/no-sleep').default>;

/** A browser starts a video only from a tap or a key, and stops it while the page is hidden. */
const CHANCES = ['click', 'keydown', 'visibilitychange'];

let wanted = false;
let isHeld = false;
let noSleep: NoSleep | undefined;

/** The library leaves it titled in English, and off the left edge, where a right-to-left page would scroll. */
function hideVideo(): void {
  const video = document.querySelector('video');
  video?.removeAttribute('title');
  video?.setAttribute('aria-hidden', 'true');
  video?.style.setProperty('position', 'fixed');
}

async function follow(): Promise<void> {
  if (wanted && !noSleep) {
    const library = await import('@zakj/no-sleep');
    noSleep ??= new library.default();
    hideVideo();
  }
  const shouldHold = wanted && !document.hidden;
  if (!noSleep || shouldHold === isHeld) return;
  isHeld = shouldHold;
  // Each call takes a lock of its own, so only one that was refused is made again.
  if (shouldHold) await noSleep.enable();
  // Pausing a video that is still starting is an error, so the call that started it stops it.
  if (!isHeld && noSleep.enabled) noSleep.disable();
  isHeld = noSleep.enabled;
}

/** A download that failed is tried again at the next tap. */
const tryToFollow = (): void => void follow().catch(() => {});

/** Call it whenever the wish changes. The library is fetched when it is first wanted. */
export function keepAwake(on: boolean): void {
  wanted = on;
  for (const chance of CHANCES) document.addEventListener(chance, tryToFollow);
  tryToFollow();
}
