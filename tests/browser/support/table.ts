import { readFileSync } from 'node:fs';
import { test as base, expect as baseExpect } from '@playwright/test';
import { FORMAT_VERSION } from '$lib/formats/restore';
import { speakerOf } from './words';

const BUTTONS = { R: 'Roll on', B: 'Bank', F: 'Farkle', U: 'Undo', P: 'Points' };
const escaped = (text) => text.replace(/[^\w\s]/g, '\\$&').replace(/\s/g, '\\s');

export const backupOf = (games) =>
  JSON.stringify({ format: 'farkle-scorekeeper-backup', version: FORMAT_VERSION, games });

/** The app as people at a table use it. */
export class Table {
  #now = 1e6;
  constructor(page, home = '/', language = 'en') {
    this.page = page;
    this.home = home;
    this.say = speakerOf(language);
  }

  button(name) {
    return this.page.getByRole('button', { name: new RegExp(`^${escaped(name)}`) });
  }

  link(name) {
    return this.page.getByRole('link', { name: new RegExp(`^${escaped(name)}`) });
  }

  text(text) {
    return this.page.getByText(text).filter({ visible: true }).first();
  }

  get id() {
    return new URL(this.page.url()).searchParams.get('id');
  }

  async start(rules = 'farkel', players = 'Ann,Bo', advice = undefined) {
    const query = new URLSearchParams({ rules, players, ...(advice && { advice }) });
    await this.page.goto(`${this.home}new?${query}`);
    await this.button(this.say('setup.start')).click();
    await expect(this.button(this.say('pad.die', { face: 1 }))).toBeVisible();
  }

  /** Faces, and the initials of Roll on, Bank, Farkle, Undo and Points. Spaces are for the reader. */
  async tap(taps) {
    for (const tap of taps.replaceAll(' ', '')) {
      await this.button(BUTTONS[tap] ?? `Die ${tap}`).click();
    }
  }

  /** The same by keyboard, where U is Backspace. */
  async keys(keys) {
    for (const key of keys.replaceAll(' ', '')) {
      await this.page.keyboard.press(key === 'U' ? 'Backspace' : key);
    }
  }

  /** Whole turns by keyboard: points to bank, or F. */
  async turns(...turns) {
    await expect(this.button('Farkle')).toBeVisible();
    await this.keys(turns.map((turn) => (turn === 'F' ? 'F' : `P${turn}B`)).join(''));
  }

  /** Two touches on one spot, each with `detail` 1 as on iOS, the second once `ready` is there. */
  async doubleTap(control, ready) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    await this.touch(x + width / 2, y + height / 2);
    await ready?.waitFor();
    await this.touch(x + width / 2, y + height / 2);
  }

  /** A click as iOS makes one, at a time that only `wait` moves on. */
  async touch(clientX, clientY) {
    await this.page.evaluate(
      ([clientX, clientY, value]) => {
        const click = new MouseEvent('click', {
          bubbles: true,
          cancelable: true,
          detail: 1,
          clientX,
          clientY,
        });
        Object.defineProperty(click, 'timeStamp', { value });
        document.elementFromPoint(clientX, clientY).dispatchEvent(click);
      },
      [clientX, clientY, this.#now],
    );
  }

  async touchOn(control) {
    const { x, y, width, height } = await control.boundingBox();
    await this.touch(x + width / 2, y + height / 2);
  }

  wait(ms) {
    this.#now += ms;
  }

  async menu(item) {
    await this.button('Menu').click();
    await this.link(item).or(this.button(item)).last().click();
  }

  /** Opens one of set-up's rows, does something in its sheet, and closes that. */
  async inSheet(name, act) {
    await this.page.getByRole('button', { name }).click();
    await act();
    await this.button('Done').click();
  }

  /** From a turn on the scoresheet, to the pad that enters its dice again. */
  async fixByDice() {
    await this.button('Fix this score').click();
    await this.button('Dice').click();
  }

  async closeDialog() {
    await this.button('Close').click();
    await this.page.waitForFunction(() => !history.state?.['sveltekit:states']?.dialog);
  }

  async settings() {
    await this.button('Menu').click();
    await this.button('Settings').click();
  }

  async backToGame() {
    await this.link('Back to the game').first().click();
    await expect(this.button('Menu')).toBeVisible();
  }

  async importFile(content, name = 'backup.json') {
    const file = { name, mimeType: 'application/json', buffer: Buffer.from(content) };
    await this.page.getByLabel(this.say('history.import')).setInputFiles(file);
  }

  async load(...games) {
    await this.page.goto(`${this.home}history`);
    await this.importFile(backupOf(games));
    const [imported] = this.say('transfer.imported', { parts: '…' }).split('…');
    await expect(this.text(imported)).toBeVisible({ timeout: 60_000 });
  }

  async open(game) {
    await this.load(game);
    await this.page.goto(`${this.home}game?id=${game.id}`);
    await expect(this.button('Menu')).toBeVisible();
  }

  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(name).click(),
    ]);
    return readFileSync(await file.path(), 'utf8');
  }

  /** Waits until the database holds every tap, which is when the journal is empty. */
  async saved() {
    await this.page.waitForFunction(
      () => !Object.keys(localStorage).some((key) => key.includes('unsaved')),
    );
  }

  expectTotals(...totals) {
    return expect(this.page.getByTestId('standing-total')).toHaveText(
      totals.map((total) => total.toLocaleString('en')),
    );
  }

  expectUp(name) {
    return expect(this.page.getByRole('heading', { name: `${name}’s turn` })).toBeVisible();
  }

  async expectThrow(faces) {
    const thrown = () =>
      this.button('Rolled').evaluateAll((dice) => dice.map((die) => die.ariaLabel.at(-1)).join(''));
    await expect.poll(thrown).toBe(faces);
  }

  standing(name) {
    return this.page.getByTestId('standing').filter({ hasText: name });
  }
}

function spaceOutClicks() {
  let value = 0;
  const stamp = (click) => {
    value += 1000;
    if (click.isTrusted) Object.defineProperty(click, 'timeStamp', { value });
  };
  addEventListener('click', stamp, true);
}

/** Serves the app as laptop.test and laptop.test.local too, names that the browser does not trust as it does 127.0.0.1. */
export const PLAIN_HTTP = {
  launchOptions: async ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      args: ['--host-resolver-rules=MAP laptop.test* 127.0.0.1', '--no-proxy-server'],
    }),
};

/** Readies a browser, and gives the list to which its faults are added. */
export async function watchForFaults(context, { deliberate = true } = {}) {
  if (deliberate) await context.addInitScript(spaceOutClicks);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  // The error boundary logs what it catches.
  context.on(
    'console',
    (line) => /Content Security Policy|^\w*Error: /.test(line.text()) && faults.push(line.text()),
  );
  context.on(
    'request',
    (request) =>
      /^http(?!:\/\/(127\.0\.0\.1|laptop\.test))/.test(request.url()) && faults.push(request.url()),
  );
  return faults;
}

/** Every test also fails on an uncaught error, a breach of the security policy or an outside request. */
export const test = base.extend({
  /** A script clicks faster than a person decides. Unless this is off, clicks seem a second apart. */
  deliberate: [true, { option: true }],
  /** One that this browser has chosen before the test begins. */
  language: [undefined, { option: true }],
  table: async ({ page, context, deliberate, language }, use) => {
    const faults = await watchForFaults(context, { deliberate });
    if (language) {
      await page.goto(`/missing?lang=${language}`);
      await page.waitForURL('/missing');
    }
    await use(new Table(page, '/', language));
    expect(faults).toEqual([]);
  },
});

/** A solver can take a busy machine longer than the usual five seconds. */
export const expect = baseExpect.configure({ timeout: 20_000 });
