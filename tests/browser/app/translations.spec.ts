import { PSEUDO } from '../../../scripts/words/pseudo-language.js';
import { thrown } from '../../unit/camera/scenes';
import { Stage } from '../camera/camera';
import { expect, test } from '../support/table';
import { expectWellWorded, inCyrillic, wordingFaults } from '../support/wording';

test.use({ reducedMotion: 'reduce' });
test.slow();

test.describe('in the pseudo-language', () => {
  test.use({ language: PSEUDO });

  test('the camera is well worded', async ({ table, page }) => {
    const { say } = table;
    const see = async (message, values) => {
      await expect(table.text(say(message, values))).toBeVisible({ timeout: 20_000 });
      await expectWellWorded(page, message);
    };
    const stage = await Stage.on(page);
    await table.start('farkel', inCyrillic('Ann,Bo'));
    await stage.show(thrown('152343', 1));
    await table.button(say('play.camera')).click();
    await see('camera.entered.plain', { faces: '' });
    await stage.show(thrown('244466', 2));
    await see('camera.doubt.more', { count: 6, dice: 4 });
  });

  test('words that are hard-coded or cut would be noticed', async ({ table, page }) => {
    await page.goto('/');
    await table.link(table.say('home.newGame')).evaluate((link) => {
      link.style.whiteSpace = 'nowrap';
      link.textContent = 'Start '.repeat(12);
    });
    const faults = ['Start '.repeat(12)];
    expect(await wordingFaults(page)).toEqual({ cut: faults, hardCoded: faults });
  });
});
