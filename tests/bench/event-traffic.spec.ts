import { test } from '@playwright/test';
import { organizerOf } from '$lib/events/cards';
import { tablesInUse } from '$lib/events/state';
import { packGame } from '$lib/formats/links/game-link';
import { Chunks } from '$lib/relay/chunks';
import { seal } from '$lib/relay/envelope';
import { seeded } from '../unit/advice/table';
import { Evening, KEYS, reportFor } from '../unit/events/evening';
import { Hall } from '../unit/events/hall';
import { EIGHT, simulate } from '../unit/support/simulate';
import { value } from '../unit/support/table';
import { report } from './report';

const HOUR_MS = 3_600_000;
const GAMES = 4;
const BANK_EVERY_MS = 30_000;
/** A topic, with MQTT's and a WebSocket's headers. */
const FRAME_BYTES = 63 + 5 + 8;

/** The bytes that go into a relay and out of it, in an evening of 200 people and six boards. */
async function trafficOf(ranking) {
  const [sealed] = new Chunks().split(seal(organizerOf(KEYS), KEYS.cipherKey, ''));
  const sheet = value(await packGame(simulate({ names: EIGHT.slice(0, 4) })));
  const random = seeded(1);
  const evening = new Evening(200, { games: GAMES, ranking });
  evening.add(
    ...[...evening.state.people.keys()].map((person, index) => ({
      kind: 'rename',
      person,
      name: `Christopher Lee ${index}`,
    })),
  );
  const hall = new Hall(evening);
  let bytes = 0;
  hall.onsend = ({ text, ends }) =>
    (bytes += (1 + ends) * (Buffer.byteLength(text) + sealed.length + FRAME_BYTES));
  for (let board = 0; board < 6; board++) hall.board();

  for (let game = 1; game <= GAMES; game++) {
    const tables = tablesInUse(evening.game).map(({ table }) => {
      const card = evening.card(table);
      return { card, phone: hall.phone(card), totals: [0, 0, 0, 0], count: 0 };
    });
    const offer = (table, more) =>
      table.phone.offer(
        reportFor(table.card, table.totals, {
          phone: 'a'.repeat(12),
          count: ++table.count,
          ...more,
        }),
        hall.now,
      );
    for (const end = hall.now + (3 * HOUR_MS) / GAMES; hall.now < end;) {
      for (const table of tables) {
        table.totals[table.count % 4] += 50 * Math.ceil(random() * 10);
        offer(table, { isOver: false });
        hall.pass(BANK_EVERY_MS / tables.length);
      }
    }
    for (const table of tables) offer(table, { sheet });
    hall.pass(5000);
    for (const { phone } of tables) hall.close(phone);
    if (game < GAMES) evening.next();
  }
  return bytes / 1e6;
}

test('what an evening of three hours sends through a relay', async () => {
  report('With a bank at each table every 30 seconds', await trafficOf('total'), 'MB', 250);
  report('The same, with points for places', await trafficOf('places'), 'MB', 250);
});
