import { PAIRS, test } from './engines';

for (const [keeper, guest] of PAIRS) {
  test(`${keeper} keeps score, and ${guest} joins and enters a turn`, async ({ newPlayer }) => {
    const [ann, bo] = await Promise.all([keeper, guest].map(newPlayer));
    await ann.start();
    await ann.press('Menu', 'Invite');
    await ann.shows('Nobody has joined yet');
    const [link] = await ann.texts('live-link');
    await bo.visit(link);
    await bo.press('Ask to keep score');
    await ann.press('Allow', 'Close');
    await bo.shows('Roll on');
    await bo.keys('P750B');
    await ann.expectTotals(750, 0);
    await ann.waitOutHold();
    await ann.shows('Ann banked 750');
    await ann.press('Farkle');
    await bo.shows('Farkle!');
    await bo.expectTotals(750, 0);
  });
}
