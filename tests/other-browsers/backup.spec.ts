import { writeFileSync } from 'node:fs';
import { PAIRS, test } from './engines';

for (const [from, to] of PAIRS) {
  test(`a backup from ${from} is imported in ${to}, and play goes on`, async ({ newPlayer }) => {
    const [old, next] = await Promise.all([from, to].map(newPlayer));
    await old.start('players=Ann,Zoë');
    await old.keys('P1500B15');
    await old.shows('Bank 150');
    const game = await old.address();
    await old.visit('history');
    // The list moves the button down as it comes.
    await old.shows('Zoë');
    const file = test.info().outputPath('backup.json');
    writeFileSync(file, await old.download(() => old.press('Export backup')));
    await old.shows('Exported 1 game');

    await next.visit('history');
    await next.shows('No games yet');
    await next.chooseFile('//label[starts-with(normalize-space(), "Import backup")]//input', file);
    await next.shows('Imported: 1 game added.');
    await next.visit(game);
    await next.shows('Zoë’s turn');
    await next.press('Roll on');
    await next.dice('555');
    await next.press('Bank');
    await next.expectTotals(1500, 650);
  });
}
