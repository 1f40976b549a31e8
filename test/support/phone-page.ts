/** A guest with a phone, who finds everything by its accessible name and plays by tapping. */
import { type Browser, type BrowserContextOptions, expect, type Locator, type Page } from '@playwright/test';
import { compilerFor } from '../../scripts/words/catalogues';
import type { Chance } from '../../src-main/game/chance';
import { english } from '../../src-shared/language/english';
import { createSay } from '../../src-shared/language/say';
import { LAN_NAME } from './browser';
import { skipTapGuard } from './tap-guard';

/** The same URL on a plain-http name, as a phone on the Wi-Fi would have it. */
export function onLan(url: string) {
  const lan = new URL(url);
  lan.hostname = LAN_NAME;
  return lan.href;
}

/** A message by its English, with its values if it has any, or a pattern for words that are never translated. */
export type Label = string | [text: string, values: object] | RegExp;

/** For a name that somebody typed. */
export const typed = (name: string) => new RegExp(name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));

async function sayIn(locale: string) {
  const compile = await compilerFor(locale);
  return createSay(
    locale,
    new Proxy({}, { get: (_, text) => (typeof text === 'string' ? compile(text) : undefined) }),
  );
}

type PhoneOptions = BrowserContextOptions & {
  /** Keeps the guard against slips, which makes a script wait at each new screen. */
  guarded?: boolean;
  /** The catalogue that the page should pick for `locale`. */
  catalogue?: string;
};

export class PhonePage {
  readonly move: Locator;
  readonly cards: Locator;
  readonly stack: Locator;
  readonly ending: Locator;
  readonly toasts: Locator;
  /** Console errors (the CSP's among them), uncaught exceptions and requests to other hosts. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    readonly say = english,
  ) {
    this.move = page.getByRole('region', { name: this.words('Your move') });
    this.cards = page.getByRole('region', { name: this.words('Your cards') });
    this.stack = this.cards.getByRole('img').first();
    this.ending = page.getByRole('heading', { name: /win/i });
    this.toasts = page.getByRole('status').locator('p');
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol !== 'data:' && hostname !== LAN_NAME) this.faults.push(`Asked for ${request.url()}`);
    });
  }

  /** A phone of its own, with nothing loaded yet. */
  static async create(browser: Browser, { guarded, catalogue, ...options }: PhoneOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 375, height: 667 },
      hasTouch: true,
      isMobile: true,
      reducedMotion: 'reduce',
      ...options,
    });
    if (!guarded) await skipTapGuard(context);
    return new PhonePage(
      await context.newPage(),
      options.locale && (await sayIn(catalogue ?? options.locale)),
    );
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

  /** A label in this phone's language. In English, any part of a message will do. */
  words(label: Label) {
    if (label instanceof RegExp || (typeof label === 'string' && this.say === english)) return label;
    const [text, values] = typeof label === 'string' ? [label] : label;
    return this.say({ text, values });
  }

  button(label: Label) {
    return this.page.getByRole('button', { name: this.words(label) });
  }

  text(label: Label) {
    return this.page.getByText(this.words(label)).filter({ visible: true }).first();
  }

  /** Taps each in turn. A label matches any part of a button's name, and a whole name comes first. */
  async tap(...labels: Label[]) {
    for (const label of labels) {
      const partly = this.button(label);
      const wholly = this.page.getByRole('button', { name: this.words(label), exact: true });
      await partly.first().waitFor();
      await ((await wholly.count()) > 0 ? wholly : partly).tap();
    }
  }

  /** Gives a name, without waiting to see whether it is accepted. */
  async offerName(name: string) {
    await this.page.getByRole('textbox', { name: this.words('Name') }).fill(name);
    await this.tap('Join');
  }

  async join(name: string) {
    await this.offerName(name);
    await expect(this.page.getByRole('banner')).toBeVisible();
  }

  /** Until this phone has heard that there are enough players, the button is not gold, and starts nothing. */
  async startGame() {
    await this.button('Start game').and(this.page.locator('.primary')).tap();
    // A new game closes any sheet that was opened meanwhile.
    await expect(this.page.locator('.lobby')).toHaveCount(0);
  }

  /** Opens the host's tools, and taps on from there. */
  hostTool(...labels: Label[]) {
    return this.tap('Menu', 'Host tools', ...labels);
  }

  /** Taps one more card of each kind. */
  async choose(...cards: Label[]) {
    for (const card of cards) {
      await this.move
        .getByRole('button', { name: this.words(card), pressed: false })
        .first()
        .tap();
    }
  }

  /** Taps the gold button of the decision owed. */
  confirm() {
    return this.move.locator('.primary').tap();
  }

  async play(...cards: Label[]) {
    await this.choose(...cards);
    await this.confirm();
  }

  /** Turns the pages of numbers until it can tap this one. */
  async pick(amount: number) {
    const number = this.button(new RegExp(`^${amount}$`));
    await this.move.locator('.numbers').waitFor();
    for (let turns = 0; turns < 5 && (await number.count()) === 0; turns++) await this.tap('Higher bids');
    await number.tap();
  }

  async bid(amount: number) {
    await this.pick(amount);
    await this.tap(['Bid {amount}', { amount }]);
  }

  async open(amount: number) {
    await this.tap('Open the bidding');
    await this.bid(amount);
  }

  /** Where there is no choice, one tap turns all `count` cards. */
  flipOwn(count: number) {
    return this.tap(count > 1 ? 'Flip your stack' : 'Flip your top card');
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
      (buttons, { draw, rose }) => {
        const isLikely = (button, index) =>
          button.matches('.actions > *') ||
          button.textContent === rose ||
          (index === 0 && Number(button.textContent));
        const lots = buttons.flatMap((button, index) => Array(isLikely(button, index) ? 30 : 1).fill(button));
        const button = lots[draw % lots.length];
        button?.scrollIntoView({ block: 'center' });
        const box = button?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      { draw: chance(2 ** 30, 'bot'), rose: this.words('Rose') },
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
