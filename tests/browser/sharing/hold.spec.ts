import { expect, test } from './phones';

test.setTimeout(120_000);

/** Both may enter turns. The clock of the one that is `behind` stands still until the test moves it. */
async function twoPhones(newPhone, behind, players = 'Ann,Bo,Cy') {
  const keeper = await newPhone();
  const { link } = await keeper.host(players);
  const guest = await (await (await newPhone()).join(link)).beAllowedBy(keeper);
  const [first, second] = behind === 'guest' ? [keeper, guest] : [guest, keeper];
  let now = Date.now();
  const wait = (ms) => second.page.clock.setFixedTime((now += ms));
  await wait(0);
  return { first, second, wait, phone: behind === 'guest' ? 'Phone 1' : 'Phone 2' };
}

for (const behind of ['guest', 'scorekeeper']) {
  test(`a turn that the ${behind} enters a moment later counts once`, async ({ newPhone }) => {
    const { first, second, wait, phone } = await twoPhones(newPhone, behind);
    await first.tap('5');
    await expect(second.text(`${phone} is entering this turn.`)).toBeVisible();
    await second.tap('5');
    await first.tap('55 B');
    await second.expectUp('Bo');
    await second.tap('55 B U');
    await wait(500);
    await second.tap('F');
    await expect(second.text(`${phone} has just ended the turn.`)).toBeVisible();

    // Taps that go on past the three seconds are still the tail of the same turn.
    await wait(2400);
    await second.keys('P');
    await wait(900);
    await second.keys('500B');
    await wait(1000);
    await expect(second.text(/Not recorded: phone \d had just ended the turn/)).toBeVisible();
    await second.expectUp('Bo');
    await second.expectThrow('');
    await second.turns(600);
    for (const each of [first, second]) await each.expectTotals(500, 600, 0);
  });

  test(`the ${behind}’s second Bank on the last turn starts no rematch`, async ({ newPhone }) => {
    const { first, second, wait, phone } = await twoPhones(newPhone, behind, 'Ann,Bo');
    const { id } = first;
    await first.turns(10_000, 500);
    await second.button('Rematch').click();
    await expect(second.text(`${phone} has just ended the turn.`)).toBeVisible();
    await wait(3000);
    await second.waitOutHold();
    expect([first.id, second.id]).toEqual([id, id]);
    await second.button('Rematch').click();
    for (const each of [first, second]) await each.expectTotals(0, 0);
  });
}

test('after the hold, only a farkle that the app called by itself is asked about', async ({
  newPhone,
}) => {
  const { first, second, wait } = await twoPhones(newPhone, 'guest');
  await first.tap('F 233466');
  await second.expectUp('Cy');
  await wait(3000);
  await second.tap('F');
  await expect(second.text('Bo’s farkle is already recorded. Did Cy farkle too?')).toBeVisible();
  await second.button('Another farkle').click();
  await first.expectUp('Ann');
  await (await first.waitOutHold()).tap('F');
  await second.expectUp('Bo');
});
