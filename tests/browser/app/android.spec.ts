import { simulate } from '../../unit/support/simulate';
import { expect, test } from '../support/table';

// An installed app as Chromium's sources describe it: `canShare` says yes to any file, and the
// share sheet then refuses the types that are not on its list, JSON among them.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const matchMedia = window.matchMedia.bind(window);
    window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, name }] }) => {
      if (type === 'application/json' || window.refusesAll)
        throw new DOMException('Permission denied', 'NotAllowedError');
      window.shared = name;
    };
  }),
);

test('an installed app downloads a backup, a game file and a spreadsheet at the first tap', async ({
  table,
  page,
}) => {
  const game = simulate();
  await table.load(game);
  expect(JSON.parse(await table.download('Export backup')).games).toEqual([game]);
  await expect(table.text('Exported 1 game')).toBeVisible();
  await page.goto(`/share?id=${game.id}`);
  expect(JSON.parse(await table.download('Export game file')).games).toEqual([game]);
  expect(await table.download('Spreadsheet')).toContain('Bernie');
});

test('a picture goes to the share sheet, and is downloaded if that refuses', async ({
  table,
  page,
}) => {
  await table.open(simulate());
  await table.button('Share').click();
  await table.button('Send the picture').click();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/\.png$/);
  await page.evaluate(() => (window.refusesAll = true));
  expect(await table.download('Send the picture')).toContain('PNG');
});
