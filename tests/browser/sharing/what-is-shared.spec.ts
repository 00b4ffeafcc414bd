// No game leaves the scorekeeper's phone unless it was offered.
import { start } from '../../unit/support/table';
import { expect, Phone, test } from './phones';

test.setTimeout(120_000);

const keepSharing = ({ page }) => page.getByRole('checkbox', { name: 'Keep sharing' });

test('a new game is shared only with Keep sharing, and otherwise the guests are told', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link, code } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);

  await ann.page.goto(`${ann.home}new?rules=boxed&players=Cy,Di,Ed`);
  await expect(keepSharing(ann)).not.toBeChecked();
  await expect(keepSharing(ann)).toHaveAccessibleName(/1 other phone will see this game/);
  await keepSharing(ann).check();
  await ann.button('Start game').click();
  await bo.expectTotals(0, 0, 0);
  await bo.turns(500);
  await ann.expectTotals(500, 0, 0);

  await ann.start('boxed', 'Private,Secret');
  await expect(bo.text('The scorekeeper has moved on to another game')).toBeVisible();
  await expect(bo.status).toHaveText('Sharing has ended');
  await expect(ann.status).toHaveCount(0);
  expect((await ann.invite()).code).not.toBe(code);
  await bo.saved();
  await expect(await bo.history()).toHaveCount(2);
  await expect(bo.page.getByText('Secret')).toHaveCount(0);
});

test('Invite on another game asks first, and makes a new code', async ({ newPhone }) => {
  const ann = await newPhone();
  const older = start('boxed', 'AXY');
  await ann.load(older);
  const { link, code } = await ann.host();
  const bo = await (await newPhone()).join(link);

  await ann.page.goto(`${ann.home}game?id=${older.id}`);
  await ann.button('Menu').click();
  await ann.button('Invite').click();
  await expect(ann.text('This phone is sharing another game')).toBeVisible();
  await bo.expectLive();
  await bo.expectTotals(0, 0);
  await ann.button('End that sharing').click();
  await expect(ann.page.getByTestId('live-code')).not.toHaveText(code);
  await expect(ann.text('Nobody has joined yet')).toBeVisible();
  await expect(bo.text('The scorekeeper has moved on to another game')).toBeVisible();
  await expect(await bo.history()).toHaveCount(1);
});

test('set-up tells a guest that a new game is only on that phone', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  await ann.turns(10_000, 'F');
  await bo.link('New game').click();
  await expect(bo.text('A game that you start here is only on this phone')).toBeVisible();
  await expect(keepSharing(bo)).toHaveCount(0);
});

test('the end outlasts a reload, and wins over a guest who took over', async ({ newPhone }) => {
  const ann = await (await newPhone()).letCut();
  const { link } = await ann.host();
  const bo = await (await (await (await newPhone()).letCut()).join(link)).beAllowedBy(ann);
  await ann.turns(500);
  await bo.expectTotals(500, 0);
  await bo.cut();
  await ann.endSharing();
  await ann.cut();
  await ann.page.reload();
  bo.mend();
  await bo.button('Become scorekeeper').click();
  await bo.turns(600, 700);
  await bo.expectTotals(1200, 600);

  ann.mend();
  await expect(bo.text('The scorekeeper ended the sharing')).toBeVisible();
  await bo.expectTotals(500, 0);
  await bo.link('See the copy').click();
  await expect(bo.text('1,200')).toBeVisible();
  await ann.expectTotals(500, 0);
});

test('deleting the shared game warns that it ends the sharing', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).join(link);
  const games = await ann.history();
  await ann.button('Delete').click();
  await ann.button('Don’t delete it').click();
  await expect(games).toHaveCount(1);
  await bo.expectLive();
  await ann.button('Delete').click();
  await ann.button('Delete it and end the sharing').click();
  await expect(games).toHaveCount(0);
  await expect(bo.text('The scorekeeper ended the sharing')).toBeVisible();
  await ann.button('Undo').click();
  await ann.link('Resume').click();
  await ann.expectTotals(0, 0);
});

test('a tab whose storage fails exports its game, while another tab shares a different one', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  await ann.start('boxed', 'Cy,Di');
  await ann.saved();
  const other = new Phone(await ann.page.context().newPage(), ann.home);
  await other.host();
  await other.turns(600);
  await other.saved();
  await ann.page.bringToFront();
  await ann.page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('RoomNotices')),
  );
  await ann.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await ann.turns(500);
  const { games } = JSON.parse(await ann.download('Export game'));
  expect(games).toMatchObject([{ id: ann.id, entries: [{ kind: 'turn' }] }]);
});
