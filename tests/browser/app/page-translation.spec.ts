import { expect, test } from '../support/table';

/**
 * Does what Chromium's translation does: it swaps each text node for elements of its own, now and
 * as more appear. Any later write to a node that it took out is a change that nobody sees.
 */
function translateThePage() {
  window.unseenChanges = [];
  const unseen = new MutationObserver((changes) =>
    window.unseenChanges.push(...changes.map(({ target }) => target.data)),
  );
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const parent = node.parentElement.closest(':not(svg, svg *)');
      if (!node.data.trim() || !parent.translate || parent.matches('font, script')) continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      unseen.observe(node, { characterData: true });
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}

test('a page that the browser translates goes on showing the game as it is', async ({
  table,
  page,
}) => {
  await table.start('boxed');
  await page.evaluate(translateThePage);
  await expect(table.button('Roll on').locator('font')).toHaveCount(1);
  await table.tap('444526 R 13 B');
  await table.expectTotals(550, 0);
  await table.expectUp('Bo');
  await table.tap('F');
  await expect(page.getByRole('heading', { name: /^Round 2/ })).toBeVisible();
  await table.menu('Rules');
  await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Zilch' });
  await expect(page.getByRole('heading', { name: 'Zilch' }).locator('font')).toHaveCount(1);
  await table.backToGame();
  await table.turns(10_000, 'F');
  await expect(page.getByTestId('result')).toHaveText('Ann wins with 10,550');
  expect(await page.evaluate(() => window.unseenChanges)).toEqual([]);
});

test('a translated lesson moves on to its next step', async ({ table, page }) => {
  await page.goto('/learn');
  const step = page.getByRole('status').first();
  await expect(step).toContainText('1 of 5');
  await page.evaluate(translateThePage);
  const first = await step.locator('p').innerText();
  await table.tap('222566');
  await expect(step.locator('p')).not.toContainText(first);
  expect(await page.evaluate(() => window.unseenChanges)).toEqual([]);
});
