import { thrown } from '../../unit/camera/scenes';
import { Stage } from '../camera/camera';
import { expect, test } from '../sharing/phones';
import { expectUniqueNames, promisedNamesOn } from '../support/promised-names';

// The tour checks every screen of a game on one phone. These are the screens that it cannot reach.

test('promised names are unique in a shared game', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host('Ann,Bo');
  const bo = await (await newPhone()).join(link);
  expect(await expectUniqueNames(bo.page, 'watching')).toContain('Ask to keep score');
  await bo.button('Ask to keep score').click();
  await expect(ann.button('Allow')).toBeVisible();
  await expectUniqueNames(bo.page, 'asking');
  expect(await expectUniqueNames(ann.page, 'being asked')).toContain('Allow');
  await ann.button('Allow').click();
  await expect(bo.button('Farkle')).toBeVisible();
  await expectUniqueNames(bo.page, 'allowed');
  await ann.invite();
  await expectUniqueNames(ann.page, 'the phones');
});

test('promised names are unique with the camera on', async ({ newPhone }) => {
  const table = await newPhone();
  const { page } = table;
  const stage = await Stage.on(page);
  await table.start();
  await stage.show(thrown('152343', 1));
  await table.button('Camera').click();
  await expect(table.button('Keep 1 5, 150')).toBeVisible({ timeout: 20_000 });
  expect(await expectUniqueNames(page, 'a roll read')).toContain('Keep 1 5, 150 points');
  await stage.show(thrown('244466', 2));
  await expect(table.text(table.say('camera.doubt.more', { count: 6, dice: 4 }))).toBeVisible({
    timeout: 20_000,
  });
  await expectUniqueNames(page, 'a roll in doubt');
});

test('two controls with one promised name would be noticed', async ({ newPhone }) => {
  const table = await newPhone();
  const { page } = table;
  await table.start();
  await table.button('Points').evaluate((button) => (button.ariaLabel = 'Die 6 again'));
  expect((await promisedNamesOn(page)).clashes).toEqual([['Die 6', 'Die 6 again']]);
});
