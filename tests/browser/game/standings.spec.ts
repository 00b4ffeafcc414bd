import { readFileSync } from 'node:fs';
import { simulate } from '../../unit/support/simulate';
import { start, totals, turns } from '../../unit/support/table';
import { expect, test } from '../support/table';

const DOZENS = [
  'Christopher',
  'Christina',
  'Maximilianna',
  'Grandma Rose',
  'Mohammed Ali',
  'Michelle',
  'Michael',
  'Wilhelmina',
];
const GUESTS = Array.from({ length: 20 }, (_, seat) => `Guest ${seat + 1}`);

const smallest = (page, testid) =>
  page
    .getByTestId(testid)
    .evaluateAll((all) =>
      Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize))),
    );

/** The texts that are cut off, run out of their control or lie over one another. */
const spoilt = (page) =>
  page.evaluate(() => {
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
    const cut = [...document.querySelectorAll('main :is(button, bdi, h2)')].filter(
      (each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0,
    );
    const piled = [...document.querySelectorAll('[data-testid=standing]')].filter((lane) => {
      const boxes = [...lane.querySelectorAll('bdi, b, small')].map((each) =>
        each.getBoundingClientRect(),
      );
      return boxes.some((a, index) => boxes.slice(0, index).some((b) => overlap(a, b)));
    });
    const { scrollHeight, clientHeight } = document.documentElement;
    return [
      ...[...cut, ...piled].map((each) => each.textContent),
      ...(scrollHeight > clientHeight ? ['the page'] : []),
    ];
  });

for (const [stage, until] of [
  ['in play', (state) => state.round > 5],
  ['in the final round', (state) => state.final],
  ['at the end', () => false],
]) {
  test(`eight names of up to a dozen letters are whole ${stage}`, async ({ table, page }) => {
    // A small phone, with its browser's bars showing.
    await page.setViewportSize({ width: 360, height: 560 });
    await table.open(simulate({ seed: 3, names: DOZENS, until }));
    if (stage.includes('final')) await expect(page.getByTestId('standing-chance')).toHaveCount(8);
    for (const standing of await page.getByTestId('standing').all())
      await expect(standing).toBeInViewport({ ratio: 0.99 });
    expect(await spoilt(page)).toEqual([]);
    expect(await smallest(page, 'standing-name')).toBeGreaterThanOrEqual(14);
  });
}

for (const [stage, until] of [
  ['final round', (state) => state.final],
  ['result', () => false],
]) {
  test(`the ${stage} of five is a ranked race in large figures`, async ({ table, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const game = simulate({ seed: 8, names: DOZENS.slice(0, 5), until });
    await table.open(game);
    await table.expectTotals(...totals(game).sort((a, b) => b - a));
    expect(await smallest(page, 'standing-name')).toBeGreaterThanOrEqual(18);
    expect(await smallest(page, 'standing-total')).toBeGreaterThanOrEqual(24);
    expect(await spoilt(page)).toEqual([]);
  });
}

for (const [what, names, width, height, standard] of [
  ['150% text', DOZENS.slice(0, 4), 360, 640, 24],
  ['568 × 320', DOZENS, 568, 320, 16],
  ['20 players', GUESTS, 360, 640, 16],
]) {
  test(`with ${what} nothing is cut, and whoever is up stays in view`, async ({
    table,
    page,
    context,
  }) => {
    await page.setViewportSize({ width, height });
    await (
      await context.newCDPSession(page)
    ).send('Page.setFontSizes', { fontSizes: { standard } });
    await table.open(simulate({ seed: 3, names, until: (state) => state.round > 3 }));
    for (const keys of ['155234', 'F', '223466', ...names.map(() => 'F'), 'P300R250']) {
      await table.keys(keys);
      await expect(page.locator('[data-testid=standing][aria-current=true]')).toBeInViewport({
        ratio: 0.95,
      });
      await expect(table.button('Bank')).toBeInViewport({ ratio: 0.99 });
      expect(await spoilt(page), keys).toEqual([]);
    }
  });
}

test('the scoresheet tells long names apart, and a tap on a player shows their turns', async ({
  table,
  page,
}) => {
  await table.start('farkel', 'Christopher Smith,Christopher Jones,Christina');
  await table.turns(500, 'F', 300);
  await table.standing('Jones').click();
  await expect(page.getByRole('dialog', { name: 'Christopher Jones’s turns' })).toContainText(
    /Round 1\s*total 0\s*F/,
  );
  await table.button('Close').click();
  await table.link('Scoresheet').click();
  await expect(page.getByRole('columnheader')).toHaveText([
    'Round',
    'Chris…Smith',
    'Chris…Jones',
    'Christina',
  ]);
});

test('a long name is whole where there is room, and keeps what tells it apart where not', async ({
  table,
  page,
}) => {
  await table.start('farkel', 'Christopher Smith,Christopher Jones');
  await table.turns(8850, 6500);
  const cutParts = () =>
    page.getByTestId('standing-name').evaluateAll((names) =>
      names
        .flatMap((name) => [name, ...name.children])
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 2,
        )
        .map((part) => part.textContent),
    );
  await expect(page.getByTestId('standing-name')).toHaveText([
    'Christopher Smith',
    'Christopher Jones',
  ]);
  expect(await cutParts()).toEqual([]);
  await table.start(
    'farkel',
    ['Christopher Robin Smith', 'Christopher Robin Jones', ...DOZENS.slice(2)].join(),
  );
  expect(new Set(await cutParts())).toEqual(new Set(['Christopher Robin ']));
});

test('streak marks stay in a final round of eight', async ({ table, page }) => {
  const game = turns(start('zilch', 'ABCDEFGH'), ...Array(16).fill('F'), '=10000');
  await table.open({
    ...game,
    players: game.players.map((each, seat) => ({ ...each, name: DOZENS[seat] })),
  });
  await expect(page.getByTestId('standing-chance')).toHaveCount(8, { timeout: 20_000 });
  await expect(page.getByText('2 farkles', { exact: true })).toHaveCount(7);
  expect(await spoilt(page)).toEqual([]);
});

test('streak marks show only where a streak costs something', async ({ table, page }) => {
  for (const [rules, marks] of [
    ['farkel', 0],
    ['zilch', 1],
  ]) {
    await table.start(rules);
    await table.turns('F');
    await table.tap('1');
    await expect(page.getByText('1 farkle in a row')).toHaveCount(marks);
  }
});

test('a typed total moves what is needed, everywhere, and the chances', async ({ table }) => {
  await table.start('boxed');
  await table.turns(9000, 9000, 1000);
  const chance = table.standing('Bo').getByTestId('standing-chance');
  const before = await chance.textContent();
  await table.keys('P900R');
  await expect(table.standing('Bo')).toContainText('needs 150');
  await expect(table.button('Bank')).toContainText('not enough to win');
  await expect(chance).not.toHaveText(before);
  await table.keys('200');
  await expect(chance).toHaveText('100%');
});

test('an opener who has already won finishes in one tap', async ({ table, page }) => {
  await table.start('farkel');
  await table.turns(10_000, 'F');
  await table.button('Finish with a win for Ann').click();
  await expect(page.getByTestId('result')).toHaveText('Ann wins with 10,000');
});

test('the result has awards, and leaves as a picture', async ({ table, page }) => {
  await table.open(simulate({ seed: 5 }));
  await expect(table.standing('Ann')).toContainText('best turn: 3,250');
  await table.button('Share').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    table.button('Send the picture').click(),
  ]);
  const picture = readFileSync(await file.path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
});
