/** The TV in a browser, worked as a host works it: by arrow keys, or by mouse. */
import { type Browser, type BrowserContextOptions, expect, type Locator, type Page } from '@playwright/test';
import { COLUMN, neighbour } from '../../src-renderer/overlay/input/spatial';
import { skipTapGuard } from './tap-guard';

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' } as const;

/** The shortest run of keys from the lit control to each one that can be reached. */
function routesFrom(controls) {
  const lit = controls.findIndex((control) => control.lit);
  const routes = new Map([lit < 0 ? [0, [ARROWS.down]] : [lit, []]]);
  for (const [index, route] of routes) {
    for (const [direction, key] of Object.entries(ARROWS)) {
      const { type } = controls[index];
      const sideways = direction === 'left' || direction === 'right';
      if (sideways && type === 'range') continue;
      const toEdge = sideways && type !== 'button' ? [direction === 'left' ? 'Home' : 'End'] : [];
      const next = neighbour(controls[index], controls, direction);
      if (next !== null && !routes.has(next)) routes.set(next, [...route, ...toEdge, key]);
    }
  }
  return routes;
}

export class TvPage {
  /** The menu page or the full screen that is up. */
  readonly sheet: Locator;
  /** Console errors (the CSP's among them) and uncaught exceptions. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    this.sheet = page.getByRole('dialog');
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
  }

  static async open(
    browser: Browser,
    url: string,
    { guarded = false, ...options }: BrowserContextOptions & { guarded?: boolean } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      // A real browser grants this unasked.
      permissions: ['screen-wake-lock'],
      ...options,
    });
    if (!guarded) await skipTapGuard(context);
    const tv = new TvPage(await context.newPage());
    await tv.page.goto(url);
    await expect(tv.page.locator('#overlay button').first()).toBeVisible();
    return tv;
  }

  /** A string must be the whole name. */
  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Waits until the stage has come to rest, and every picture has loaded. */
  async settled() {
    await this.page.waitForFunction(() => window.skrullStage?.status().settled);
    await this.page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  /** Walks to a control with the arrow keys. */
  async walkTo(control: Locator) {
    const controls = await this.controls(control);
    const route = routesFrom(controls).get(controls.findIndex(({ wanted }) => wanted));
    expect(route, `the arrow keys reach ${control}`).toBeDefined();
    await this.keys(...route);
    await expect(control).toBeFocused();
  }

  /** Walks to each button in turn, and presses Enter. */
  async choose(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.walkTo(this.button(name));
      await this.keys('Enter');
    }
  }

  /** The controls that no run of arrow keys leads to. */
  async unreachable() {
    const controls = await this.controls(this.page.locator('#overlay'));
    if (controls.length === 0) return [];
    const routes = routesFrom(controls);
    return controls.filter((_, index) => !routes.has(index)).map(({ name }) => name);
  }

  private controls(wanted: Locator) {
    return wanted.evaluate(
      (element, column) =>
        [...document.querySelectorAll('#overlay :is(button, input)')].map((control) => ({
          ...control.getBoundingClientRect().toJSON(),
          column: [null, ...document.querySelectorAll(column)].indexOf(control.closest(column)),
          name: control.ariaLabel ?? control.textContent,
          type: control instanceof HTMLInputElement ? control.type : 'button',
          lit: control === document.activeElement,
          wanted: control === element,
        })),
      COLUMN,
    );
  }

  close() {
    return this.page.context().close();
  }
}
