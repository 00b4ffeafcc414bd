import { axeFindings } from '../support/axe';
import { expect, test } from './phones';

test('axe finds nothing on the screens of a shared game, and none scrolls sideways', async ({
  newPhone,
}) => {
  async function inspect({ page }, screen) {
    expect.soft(await axeFindings(page), screen).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen)
      .toBe(0);
  }
  const options = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
  const name = 'Maximiliana Wolfeschlegelsteinhausenberg';
  const ann = await newPhone(options);
  const { link } = await ann.host(`Ann,${name}`);
  const bo = await (await newPhone({ ...options, colorScheme: 'dark' })).join(link);
  await bo.button('Menu').click();
  await bo.page.getByLabel('Whose phone is this?').selectOption(name);
  await inspect(bo, 'a follower’s menu');
  await bo.closeDialog();
  await bo.button('Ask to keep score').click();
  await expect(ann.button('Allow')).toBeVisible();
  await inspect(bo, 'watching');
  await inspect(ann, 'being asked');
  await ann.invite();
  await ann.button('Allow').click();
  await expect(ann.button('Hand over')).toBeVisible();
  await inspect(ann, 'the phones');
});
