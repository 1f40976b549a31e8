let tapped = false;

export function watchTouches(): void {
  addEventListener(
    'click',
    () => {
      tapped = true;
    },
    true,
  );
  // Safari shows :active styles only on a page that listens for touches.
  addEventListener('touchstart', () => {}, { passive: true });
}

/** The same for every decision and card. Browsers refuse it until the page has been tapped. */
export function buzz(): void {
  if (tapped) navigator.vibrate?.(40);
}
