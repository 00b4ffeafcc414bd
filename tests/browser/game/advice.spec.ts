import { Table, expect as usual, test } from '../support/table';

// Advice for the win takes a solve, which is slow while other tests share the processor.
const expect = usual.configure({ timeout: 20_000 });

test(
  'the line gives the solved value, and the best keep is one tap',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start('boxed', 'Ann,Bo', 'on');
    await table.turns(500, 500);
    await table.tap('115234');
    await expect(page.getByTestId('roll-value')).toHaveText('290');
    await expect(table.button('Keep 1 1 5, 250')).toHaveAttribute('aria-pressed', 'true');
    await expect(table.button('Follow advice')).toHaveAccessibleName(
      'Follow advice: Keep 1, roll on',
    );
    await table.button('Keep 1, 100 points, best').click();
    await expect(table.button('Advice')).toContainText('Advice: roll on');
    await table.button('Advice').click();
    await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(6);
    await expect(table.text('The advice plays to win')).toBeVisible();
  },
);

test.describe('while a face is pressed', () => {
  const ONE_KEPT = '370';
  const untilSolved = (page) =>
    page.waitForFunction(() => window.answer && !window.answer.isInterim);

  /** Holds a face down until the solvers' worker has answered for it. */
  async function hold(table, face) {
    const { page } = table;
    await untilSolved(page);
    await page.evaluate(() => (window.answer = null));
    await table.button(`Die ${face}`).hover();
    await page.mouse.down();
    await untilSolved(page);
  }

  test.beforeEach(async ({ table, page }) => {
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          this.addEventListener('message', ({ data }) => (window.answer = data));
        }
      };
      const advised = () => document.querySelector('[data-testid=roll-value]')?.textContent;
      addEventListener('click', () => {
        window.inNextFrame = new Promise(requestAnimationFrame).then(advised);
      });
    });
    await table.start('boxed', 'Ann,Bo', 'on');
    await table.turns(500, 500);
    await table.keys('1');
    await expect(page.getByTestId('roll-value')).toHaveText(ONE_KEPT);
  });

  test('its advice is made ready, and shows in the frame of the tap', async ({ table, page }) => {
    await hold(table, 1);
    await expect(page.getByTestId('roll-value')).toHaveText(ONE_KEPT);
    await page.mouse.up();
    const foreseen = await page.evaluate(() => window.inNextFrame);
    await page.reload();
    await table.expectThrow('11');
    await expect(page.getByTestId('roll-value')).toHaveText(foreseen);
  });

  test('sliding off it enters nothing, and leaves no advice behind', async ({ table, page }) => {
    await hold(table, 1);
    await page.mouse.move(0, 0);
    await page.mouse.up();
    await expect(page.getByTestId('roll-value')).toHaveText(ONE_KEPT);
    await table.keys('5');
    const shown = await page.getByTestId('roll-value').textContent();
    await page.reload();
    await table.expectThrow('15');
    await expect(page.getByTestId('roll-value')).toHaveText(shown);
  });
});

test('advice can be on request, for one position, or off', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo');
  await table.button('More options').click();
  await expect(page.getByRole('radio', { name: 'When asked' })).toBeChecked();
  await table.button('Done').click();
  await table.button('Start game').click();
  await table.tap('15');
  await table.button('Advice').click();
  await expect(page.getByTestId('roll-value')).toBeVisible();
  await table.tap('1');
  await expect(table.button('Advice')).toHaveText('Advice');
  await table.settings();
  await page.getByRole('radio', { name: 'Off' }).check();
  await page.reload();
  await table.expectThrow('151');
  await expect(table.button('Advice')).toBeHidden();
});

test('a bank that reaches the target shows how well it holds', async ({ table }) => {
  await table.start('boxed', 'Ann,Bo', 'on');
  await table.turns(9500, 9000);
  await table.tap('666234');
  await expect(table.button('Advice')).toContainText(/wins \d+%/);
  await table.start('boxed', 'Ann,Bo', 'on');
  await table.turns(9900, 9000);
  await table.tap('115234');
  await expect(table.button('Follow advice')).toContainText(/Keep 1\s*, roll on/);
  await table.start('tavern', 'Ann,Bo', 'on');
  await table.turns(3950, 'F');
  await table.tap('123466');
  await expect(table.button('Advice')).toContainText('bank, and win');
});

test(
  'final-round chances add up, move with a throw, and reach the display',
  { tag: '@main' },
  async ({ table, page, context }) => {
    await table.start('boxed', 'Ann,Bo,Cy');
    const display = new Table(await context.newPage());
    await display.page.goto(`/display?id=${table.id}`);
    await table.turns(9000, 9500, 9000, 1000);
    const chances = page.getByTestId('standing-chance');
    await expect(chances).toHaveCount(3);
    const chanceOf = (name) => table.standing(name).getByTestId('standing-chance');
    const before = await Promise.all(
      ['Ann', 'Bo', 'Cy'].map(async (name) => parseInt(await chanceOf(name).textContent())),
    );
    expect(before[0] + before[1] + before[2]).toBe(100);

    await table.tap('666623');
    await expect
      .poll(async () => parseInt(await chanceOf('Bo').textContent()))
      .toBeGreaterThan(before[1]);
    await expect(chanceOf('Ann')).toHaveText('0%');
    await display.expectThrow('666623');
    await expect(display.page.getByTestId('standing-chance')).toHaveText(
      await chances.allTextContents(),
    );
    await expect(display.page.getByRole('button', { disabled: false })).toHaveCount(0);
  },
);

test('the app keeps score when the solver fails to load', async ({ table, context }) => {
  await context.route('**/workers/*', (route) => route.abort());
  await table.start('farkel', 'Ann,Bo', 'on');
  await expect(table.button('Advice')).toContainText('not available');
  await table.tap('15B');
  await table.expectTotals(150, 0);
});
