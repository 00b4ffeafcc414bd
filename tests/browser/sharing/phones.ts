import { test as base, expect as baseExpect } from '@playwright/test';
import { Table, watchForFaults } from '../support/table';
import { startSite } from './relays';

/** Long enough for a phone to notice a silence, and for a cluster to elect a leader. */
export const expect = baseExpect.configure({ timeout: 45_000 });

/** One browser at a shared table, whose connection to the relay the test can cut. */
export class Phone extends Table {
  #sockets = [];
  #isCut = false;

  get status() {
    return this.page.getByTestId('live-status');
  }

  async invite() {
    await this.button('Menu').click();
    await this.button('Invite').click();
    await expect(this.page.getByTestId('live-link')).toBeVisible();
    return {
      link: await this.page.getByTestId('live-link').innerText(),
      code: await this.page.getByTestId('live-code').innerText(),
    };
  }

  /** Starts a game and shares it. */
  async host(players = 'Ann,Bo') {
    await this.start('boxed', players);
    const invitation = await this.invite();
    await this.closeDialog();
    await this.expectLive();
    return invitation;
  }

  async endSharing() {
    await this.invite();
    await this.button('End the sharing').click();
    await expect(this.status).toHaveCount(0);
  }

  /** Opens History, and gives its games. */
  async history() {
    await this.page.goto(`${this.home}history`);
    return this.page.getByTestId('history-game');
  }

  async join(link) {
    await this.page.goto(link);
    await this.expectLive();
    return this;
  }

  async beAllowedBy(keeper) {
    await this.button('Ask to keep score').click();
    await keeper.button('Allow').click();
    await expect(this.button('Farkle')).toBeVisible();
    return this;
  }

  /** What the screen says while another phone's action holds this one. */
  get hold() {
    return this.page.getByText(/ (is entering this turn|has just (ended|changed) the \w+)\.$/);
  }

  /** As a person would, who has seen the other phone's turn arrive. */
  async waitOutHold() {
    await expect(this.hold).toHaveCount(0);
    return this;
  }

  async turns(...turns) {
    await this.waitOutHold();
    await super.turns(...turns);
  }

  expectLive() {
    return expect(this.status).toHaveText(/^Live/);
  }

  expectTotals(...totals) {
    return expect(this.page.getByTestId('standing-total')).toHaveText(
      totals.map((total) => total.toLocaleString('en')),
    );
  }

  /** Call it before the page loads. */
  async letCut() {
    await this.page.routeWebSocket(/mqtt/, (socket) => {
      if (this.#isCut) return socket.close();
      this.#sockets.push({ page: socket, relay: socket.connectToServer() });
    });
    return this;
  }

  async cut() {
    this.#isCut = true;
    for (const { page, relay } of this.#sockets.splice(0))
      await Promise.all([page.close(), relay.close()]);
  }

  /** The open connections carry nothing more and never close, as after a change of network. */
  deafen() {
    for (const socket of this.#sockets.flatMap(Object.values)) socket.onMessage(() => undefined);
  }

  mend() {
    this.#isCut = false;
  }
}

export const test = base.extend({
  broker: ['embedded', { option: true }],
  deliberate: [true, { option: true }],
  site: async ({ broker }, use) => {
    const site = await startSite(broker);
    await use(site);
    await site.close();
  },
  /** Makes another browser, with storage of its own. */
  newPhone: async ({ browser, site, deliberate }, use) => {
    const opened = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      opened.push({ context, faults: await watchForFaults(context, { deliberate }) });
      return new Phone(await context.newPage(), site.home);
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** Gives the site two addresses, of which the first stands for its IP address, where Safari refuses the guest a WebSocket. */
export async function refuseByNumber(site, host, guest) {
  const addresses = ['laptop.test', 'laptop.test.local'].map(
    (name) => `http://${name}:${site.port}/`,
  );
  for (const { page } of [host, guest])
    await page.route('**/relay.json', (route) =>
      route.fulfill({ json: { relays: ['/mqtt'], addresses } }),
    );
  await guest.page.routeWebSocket(/laptop\.test:/, (socket) => socket.close());
  return addresses;
}
