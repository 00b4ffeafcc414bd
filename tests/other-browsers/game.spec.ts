import { ENGINES, test } from './engines';

for (const engine of ENGINES) {
  test(`a whole game in ${engine}, with a reload in mid-turn and a correction`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(engine);
    const { shows, press, dice, keys } = player;
    await player.start('players=Ann,Bo&advice=on');
    await dice('111523');
    await shows(/olling on averages [\d,]+/);
    await press('Bank');
    await dice('22');
    await shows('4 more to tap');
    const game = await player.address();
    await player.reload();
    await shows('4 more to tap');
    await player.expectTotals(1050, 0);
    await dice('3466');
    await shows('Farkle!');

    await press('Scoresheet');
    await shows('Tap a turn');
    await press('Round 1, Ann', 'Fix this score');
    await shows('It was a farkle');
    await keys('2000');
    await shows('Total 1,050 becomes 2,000');

    await press('Save 2,000', 'Back to the game');
    await shows(/^Ann’s turn/m);
    await player.expectTotals(2000, 0);
    await keys('P8000B');
    await shows(/needs 10,050/);
    await shows('>99%');
    await press('Farkle');
    await shows(/Ann wins\s+with 10,000/);

    await player.visit(game.replace('/game', '/review'));
    await shows('Luck and choices');
    await player.visit(game.replace('/game', '/share'));
    await shows('Copy link');
    await player.visit(await player.read('document.querySelector("textarea").value'));
    await press('Save to my games');
    await shows('Rematch');
    await player.visit('history');
    await shows('Ann wins');
    await player.poll('navigator.serviceWorker.controller?.state').toBe('activated');
  });
}
