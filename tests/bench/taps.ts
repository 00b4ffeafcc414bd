import { setTimeout } from 'node:timers/promises';
import { replay } from '$lib/game/replay/replay';
import { PRESETS } from '$lib/rules/presets';
import { seeded } from '../unit/advice/table';
import { EIGHT, nextTap, simulate } from '../unit/support/simulate';
import { tryTap, value } from '../unit/support/table';

/** A quick player's pace: a finger is down this long, and there are about five taps a second. */
const PRESS_MS = 50;
export const PAUSE_MS = 120;

const rules = { ...PRESETS['joey-bernie'], target: 100_000 };
export const atTurn = (turn, houseRules = {}) =>
  simulate({
    names: EIGHT,
    rules: { ...rules, ...houseRules },
    until: (_, game) => game.entries.length >= turn,
  });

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

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** For each way to point, a function that presses a box on this page and runs no script there. */
export const POINTERS = {
  mouse: (page) => (box) => {
    const { x, y } = centreOf(box);
    return page.mouse.click(x, y, { delay: PRESS_MS });
  },
  async finger(page) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    return async (box) => {
      await touch('touchStart', centreOf(box));
      await setTimeout(PRESS_MS);
      await touch('touchEnd');
    };
  },
};

export async function clickAt(page, box) {
  await POINTERS.mouse(page)(box);
  return page.evaluate(() => window.painted);
}

/** Plays on with seeded dice at an open game. `game` is what should result. */
export async function playerAt(table, game, seed = game.entries.length) {
  const boxes = {};
  for (const tap of '123456B')
    boxes[tap] = await table.button(tap === 'B' ? 'Bank' : `Die ${tap}`).boundingBox();
  const random = seeded(seed);
  return {
    game,
    nextBox() {
      const tap = nextTap(this.game, random);
      this.game = value(tryTap(this.game, tap, 0));
      return boxes[tap];
    },
    /** Where to tap for this many whole turns. */
    nextTurns(count) {
      const end = this.game.entries.length + count;
      const taps = [];
      while (this.game.entries.length < end) taps.push(this.nextBox());
      return taps;
    },
    /** Gives the time to the paint. */
    tap() {
      return clickAt(table.page, this.nextBox());
    },
    expectTotals() {
      return table.expectTotals(...replay(this.game).players.map(({ total }) => total));
    },
  };
}
