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

/** Pairs of them begin alike, and most are too long for a narrow column. */
export const longNames = (count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `${['Christopher Anderson-Whitfield', 'Maria del Carmen Fernández de la Vega', 'Bo'][index % 3]} ${index + 1}`,
  );

export const withFinalTable = (page) =>
  page.getByRole('checkbox', { name: 'End with a final table' }).check();
export const withClock = (page) => page.getByLabel('Minutes for each game').fill('20');

/** The organizer's page, on top of a `Table`. */
export class Organizer {
  constructor(table) {
    this.table = table;
    this.page = table.page;
  }

  get tables() {
    return this.page.getByTestId('event-table');
  }

  /** `people` is their names, or how many of the usual ones. `setUp` fills in the further choices. */
  async start(people, query = 'games=2&rules=farkel', setUp = undefined) {
    const players = Array.isArray(people) ? people : NAMES.slice(0, people);
    await this.page.goto(`${this.table.home}event/new?players=${players}&${query}`);
    if (setUp) await this.table.text('Name, seating').click();
    await setUp?.(this.page);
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

  /** Opens someone's sheet under People, does something there, and closes it. */
  async withPerson(name, act) {
    await this.table.button('People').click();
    await this.page.getByRole('dialog').getByRole('button', { name }).click();
    await act(this.page.getByRole('dialog'));
    await this.table.closeDialog();
  }

  get attention() {
    return this.page.getByRole('list', { name: 'Needs attention' }).last();
  }

  async code() {
    await this.table.button('Board').click();
    const code = await this.page.getByTestId('event-code').innerText();
    await this.table.closeDialog();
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
