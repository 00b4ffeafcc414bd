import { PRESET_IDS } from '$lib/rules/presets';
import { expect, test } from '../support/table';

const LONGEST =
  'zilch&with=piggyback:anyone,confirm:yes,lastDieTries:2,blankPenalty:100,instantWin:ones,exactFinish:yes,bankDice:3,openingScore:500,fullHouse:750,lowRun:500,highRun:500';
const margin = { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' };

const pagesOf = async (page, format) =>
  (await page.pdf({ format, margin })).toString('latin1').match(/\/Type \/Page\b/g).length;

for (const screen of ['rules', 'blank']) {
  test(`with Large text, /${screen} prints on one page under any rules`, async ({
    table,
    page,
  }) => {
    await page.goto('/settings');
    await page.getByLabel('Large text').check();
    for (const rules of [...PRESET_IDS, LONGEST]) {
      await page.goto(`/${screen}?rules=${rules}`);
      await expect(table.text('Three 1s')).toBeVisible();
      expect([await pagesOf(page, 'Letter'), await pagesOf(page, 'A4')], rules).toEqual([1, 1]);
    }
  });
}
