import { expect } from '../sharing/phones';

export const NAMES = [
  'Ann',
  'Bernie',
  'Carmen',
  'Dev',
  'Esther',
  'Femi',
  'Grandpa Joe',
  'Hana',
  'Ivo',
  'Jun',
  'Kofi',
  'Lena',
];

/** The organizer's page, on top of a `Table`. */
export class Organizer {
  constructor(table) {
    this.table = table;
    this.page = table.page;
  }

  get tables() {
    return this.page.getByTestId('event-table');
  }

  async start(people, query = 'games=2&rules=farkel') {
    await this.page.goto(`${this.table.home}event/new?players=${NAMES.slice(0, people)}&${query}`);
    await this.table.button('Start event').click();
    await expect(this.tables.first()).toBeVisible();
    return this;
  }

  seats(table) {
    return this.tables.nth(table).getByTestId('event-seat').allInnerTexts();
  }

  field(name) {
    return this.page.getByRole('textbox', { name: `Total for ${name}`, exact: true });
  }

  async type(name, total) {
    await this.field(name).fill(String(total));
    await this.field(name).press('Enter');
  }

  async typeTable(table, totals) {
    for (const [seat, name] of (await this.seats(table)).entries())
      await this.type(name, totals[seat]);
  }

  card(table) {
    return this.tables
      .nth(table)
      .getByRole('link', { name: 'Score this table' })
      .evaluate(({ href }) => href);
  }

  async code() {
    await this.table.button('Board').click();
    const code = await this.page.getByTestId('event-code').innerText();
    await this.table.button('Close').click();
    await this.page.waitForFunction(() => !history.state?.['sveltekit:states']?.dialog);
    return code;
  }
}

/** Every name on a page's standings, with its total. */
export function standingsOn(page) {
  return page.getByTestId('event-standing').evaluateAll((rows) =>
    Object.fromEntries(
      rows.map((row) => {
        const [name, total] = ['name', 'total'].map(
          (id) => row.querySelector(`[data-testid=standing-${id}]`).textContent,
        );
        return [name, Number(total.replace(/,/g, ''))];
      }),
    ),
  );
}

export function expectStandings(page, totals) {
  return expect.poll(() => standingsOn(page)).toMatchObject(totals);
}

export const totalsOf = (names, totals) =>
  Object.fromEntries(names.map((name, seat) => [name, totals[seat]]));

export async function scan(phone, card) {
  await phone.page.goto(card);
  await phone.button('Start game').click();
  await expect(phone.button('Farkle')).toBeVisible();
  return phone;
}
