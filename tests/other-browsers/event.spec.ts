import { PAIRS, test } from './engines';

const CARDS = `[...document.links].filter((link) => link.textContent.includes('Score this table'))
  .map((link) => link.href)`;

for (const [first, second] of PAIRS) {
  test(`an event in ${first} adds up totals from paper and from a phone in ${second}`, async ({
    newPlayer,
  }) => {
    const [organizer, phone] = await Promise.all([first, second].map(newPlayer));
    await organizer.visit(
      'event/new?players=Ann,Bo,Cy,Di,Ed,Flo&rules=farkel&with=rounds:1&games=1',
    );
    await organizer.press('Start event');
    await organizer.shows('Score this table');
    const seats = await organizer.texts('event-seat');
    await organizer.press(`Total for ${seats[0]}`);
    await organizer.keys('4000\n1000\n2000\n');

    const [, card] = await organizer.read(CARDS);
    await phone.visit(card);
    await phone.press('Start game');
    await phone.shows(`${seats[3]}’s turn`);
    await phone.keys('P500BP5000BP3000B');
    await phone.shows('The organizer has your result');

    await organizer.shows('2 of 2 tables in');
    await organizer.reload();
    await organizer.press('Finish event');
    await organizer.expectTexts('result', [`${seats[4]} wins`]);
    await organizer.expectTexts(
      'standing-name',
      [4, 0, 5, 2, 1, 3].map((seat) => seats[seat]),
    );
    await organizer.expectTotals(5000, 4000, 3000, 2000, 1000, 500);
  });
}
