import { PRESETS } from '$lib/rules/presets';
import { seeded } from '../unit/advice/table';
import { EIGHT, nextTap, simulate } from '../unit/simulate';
import { tryTap, value } from '../unit/table';

/** A quick player's pace: a finger is down this long, and there are about five taps a second. */
const PRESS_MS = 50;
export const PAUSE_MS = 120;

const rules = { ...PRESETS['joey-bernie'], target: 100_000 };
export const atTurn = (turn) =>
  simulate({ names: EIGHT, rules, until: (_, game) => game.entries.length >= turn });

/** Times each click, from the event to the first task after the frame that follows it. */
export function timeClicks() {
  addEventListener(
    'click',
    ({ timeStamp }) => {
      // By the wall clock, which unlike the finer one is the same in every page.
      window.clickedAt = Date.now() - (performance.now() - timeStamp);
      window.painted = new Promise((resolve) => {
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
    },
    true,
  );
}

export async function clickAt(page, { x, y, width, height }) {
  await page.mouse.click(x + width / 2, y + height / 2, { delay: PRESS_MS });
  return page.evaluate(() => window.painted);
}

/** Plays on with seeded dice at an open game. `tap` gives the time to the paint, and `game` is what should result. */
export async function playerAt(table, game) {
  const boxes = {};
  for (const tap of '123456B')
    boxes[tap] = await table.button(tap === 'B' ? 'Bank' : `Die ${tap}`).boundingBox();
  const random = seeded(game.entries.length);
  return {
    game,
    tap() {
      const tap = nextTap(this.game, random);
      this.game = value(tryTap(this.game, tap, 0));
      return clickAt(table.page, boxes[tap]);
    },
  };
}
