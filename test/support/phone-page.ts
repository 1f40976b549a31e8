/** A guest with a phone, who finds everything by its accessible name and plays by tapping. */
import {
  type Browser,
  type BrowserContextOptions,
  expect,
  type Locator,
  type Page,
  type WebSocketRoute,
} from '@playwright/test';
import type { Chance } from '../../src-main/game/chance';
import { LAN_NAME } from './browser';
import { skipTapGuard } from './tap-guard';

/** The same URL on a plain-http name, as a phone on the Wi-Fi would have it. */
export function onLan(url: string) {
  const lan = new URL(url);
  lan.hostname = LAN_NAME;
  return lan.href;
}

export class PhonePage {
  readonly move: Locator;
  readonly cards: Locator;
  readonly ending: Locator;
  /** Console errors (the CSP's among them), uncaught exceptions and requests to other hosts. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    this.move = page.getByRole('region', { name: 'Your move' });
    this.cards = page.getByRole('region', { name: 'Your cards' });
    this.ending = page.getByRole('heading', { name: /win/i });
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol !== 'data:' && hostname !== LAN_NAME) this.faults.push(`Asked for ${request.url()}`);
    });
  }

  /** A phone of its own, with nothing loaded yet. */
  static async create(
    browser: Browser,
    { guarded = false, ...options }: BrowserContextOptions & { guarded?: boolean } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 375, height: 667 },
      hasTouch: true,
      isMobile: true,
      reducedMotion: 'reduce',
      ...options,
    });
    if (!guarded) await skipTapGuard(context);
    return new PhonePage(await context.newPage());
  }

  static async joined(browser: Browser, joinUrl: string, name: string, options: BrowserContextOptions = {}) {
    const phone = await PhonePage.create(browser, options);
    await phone.visit(joinUrl);
    await phone.join(name);
    return phone;
  }

  async visit(url: string) {
    await this.page.goto(onLan(url));
    expect(await this.page.evaluate('isSecureContext')).toBe(false);
  }

  /** Call before `visit`. The page's sockets can then be cut, and refused until the line is mended. */
  async unreliableLine() {
    let open: WebSocketRoute[] = [];
    let isCut = false;
    await this.page.routeWebSocket('**/ws', (socket) => {
      if (isCut) socket.close();
      else open.push(socket, socket.connectToServer());
    });
    return {
      cut() {
        isCut = true;
        for (const socket of open) socket.close();
        open = [];
      },
      mend() {
        isCut = false;
      },
    };
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  /** Taps each in turn. A name matches any part of a button's, whatever the case. */
  async tap(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).tap();
  }

  /** Gives a name, without waiting to see whether it is accepted. */
  async offerName(name: string) {
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.tap('Join');
  }

  async join(name: string) {
    await this.offerName(name);
    await expect(this.button('Menu')).toBeVisible();
  }

  /** Opens the host's tools, and taps on from there. */
  hostTool(...names: (string | RegExp)[]) {
    return this.tap('Menu', 'Host tools', ...names);
  }

  /** Taps one more card of each kind. */
  async choose(...cards: (string | RegExp)[]) {
    for (const name of cards) await this.move.getByRole('button', { name, pressed: false }).first().tap();
  }

  async play(...cards: (string | RegExp)[]) {
    await this.choose(...cards);
    await this.tap(/^Play \d/);
  }

  open(amount: number) {
    return this.tap('Open the bidding', new RegExp(`^${amount}$`), `Bid ${amount}`);
  }

  async flipOwn(count: number) {
    for (let left = count; left > 0; left--) await this.tap('Flip your top card');
  }

  async giveUp(card: string) {
    await this.choose(card);
    await this.tap('Give up this card');
  }

  /**
   * Touches one enabled button of the decision owed, if one is owed. Any may be picked, but Roses, low bids
   * and confirming are likelier, as with real guests: wholly random games take hundreds of turns.
   */
  async tapAtRandom(chance: Chance) {
    const spot = await this.move.getByRole('button', { disabled: false }).evaluateAll(
      (buttons, draw) => {
        const likely = /^(Rose|Pass|Open|Play|Bid|Roll|Flip|Take|Give)|starts$/;
        const lots = buttons.flatMap((button, index) =>
          Array(likely.test(button.textContent) || (index === 0 && Number(button.textContent)) ? 30 : 1).fill(
            button,
          ),
        );
        const button = lots[draw % lots.length];
        button?.scrollIntoView({ block: 'center' });
        const box = button?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      chance(2 ** 30, 'bot'),
    );
    if (spot) await this.page.touchscreen.tap(spot.x, spot.y);
  }

  /** Answers the decision owed with real touches: the first choices that will do, and then the gold button. */
  async answer() {
    await expect(this.move).toBeVisible();
    const confirm = this.move.getByRole('button').last();
    while (await confirm.isDisabled()) {
      await this.move.getByRole('button', { pressed: false, disabled: false }).first().tap();
    }
    await confirm.tap();
  }

  close() {
    return this.page.context().close();
  }
}

/** Everyone taps at random until `done`, which by default is when every phone shows the end of the game. */
export async function playByTapping(
  phones: PhonePage[],
  chance: Chance,
  done = async () => (await Promise.all(phones.map((phone) => phone.ending.isVisible()))).every(Boolean),
) {
  const giveUpAt = Date.now() + 170_000;
  while (!(await done())) {
    if (Date.now() > giveUpAt) throw new Error('The phones tapped on, and the game did not get there.');
    for (const phone of phones) await phone.tapAtRandom(chance);
  }
}
