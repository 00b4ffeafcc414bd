import { expect, test } from './phones';

test('a shared game from paper is finished early on every phone', async ({ newPhone }) => {
  const ann = await newPhone();
  await ann.page.goto('/new?rules=ten-rounds&players=Ann,Bo&paper=3450,-1000&round=4');
  await ann.button('Start game').click();
  const { link } = await ann.invite();
  await ann.button('Close').click();
  const bo = await (await newPhone()).join(link);
  await bo.expectTotals(3450, -1000);
  await bo.button('Ask to keep score').click();
  await ann.button('Allow').click();
  await bo.turns(300);
  await bo.button('Menu').click();
  await bo.button('End the game').click();
  await bo.button('Finish this round').click();
  await expect(ann.text('Final round')).toBeVisible();
  await ann.turns(500);
  await expect(bo.page.getByTestId('result')).toHaveText('Ann wins with 3,750');
});
