/** A guest who finds controls by their accessible names and presses them for real, in any engine. */
import { expect } from '@playwright/test';
import type { Tab } from './tab';

const MOVE = '[aria-label="Your move"]';

/**
 * In the page: where to press next inside `within`. That is the control with this text, or else the way on
 * through a decision: its last button if that is enabled, and otherwise its first choice not yet made.
 */
function spotIn({ within, text }) {
  const controls = [...document.querySelectorAll(`${within} button, ${within} input`)];
  const enabled = controls.filter(({ disabled }) => !disabled);
  const wayOn = () =>
    enabled.includes(controls.at(-1))
      ? controls.at(-1)
      : enabled.find((control) => control.getAttribute('aria-pressed') === 'false');
  const control = text === null ? wayOn() : enabled.find(({ textContent }) => textContent.trim() === text);
  if (!control || control.hasAttribute('data-arriving')) return null;
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** In the page: from now on, notes what goes wrong. */
function watchForFaults() {
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
}

export function guestOn(tab: Tab) {
  async function tryPressing(within, text) {
    const spot = await tab.run(spotIn, { within, text });
    if (spot) await tab.press(...spot);
    return spot !== null;
  }
  const press = (text) => expect.poll(() => tryPressing('body', text), { intervals: [50] }).toBe(true);
  const textOf = (selector) =>
    tab.run(
      (all) => [...document.querySelectorAll(all)].map((each) => each.textContent).join('\n'),
      selector,
    );

  const guest = {
    press,
    textOf,
    owesMove: async () => (await textOf(MOVE)) !== '',
    /** Sorted, since a hand is shown in a new order after a reload. */
    choices: async () => (await textOf(`${MOVE} button`)).split('\n').sort(),
    pressOn: () => tryPressing(MOVE, null),
    expectNoFaults: async () => expect(await tab.run(() => window.faults)).toEqual([]),
    async visit(url) {
      await tab.goto(url);
      await tab.run(watchForFaults);
      expect(await tab.run(() => isSecureContext)).toBe(false);
    },
    async reload() {
      await guest.expectNoFaults();
      await tab.reload();
      await tab.run(watchForFaults);
    },
    async join(name) {
      // The field is the one control with no text.
      await press('');
      await tab.type(name);
      await press('Join');
    },
  };
  return guest;
}
