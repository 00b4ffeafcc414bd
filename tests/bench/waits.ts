import { setTimeout } from 'node:timers/promises';
import { POINTERS } from './taps';

/** A person takes at least this long to find their next tap. */
const LOOK_MS = 700;

/** Runs in the page. Gives the time from the next tap or chosen file to the frame that shows each sight. */
function watchFor(sights) {
  const start = new Promise((resolve) => {
    for (const type of ['click', 'change'])
      addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true });
  });
  const isShown = ([selector, text = '']) =>
    [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text));
  const frame = () => new Promise(requestAnimationFrame);
  const timeOf = async (sight) => {
    const startedAt = await start;
    do await frame();
    while (!isShown(sight));
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
    return performance.now() - startedAt;
  };
  window.waited = Promise.all(sights.map(timeOf));
}

/** Collects in `times`, by name, how long a page keeps a person waiting. */
export class Waits {
  times = new Map();

  /** `act` is a control to tap, or a function. `sights` has, by name, a selector and any text in it. */
  async time(page, act, sights) {
    const control = typeof act === 'function' ? null : act;
    await control?.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await page.evaluate(watchFor, Object.values(sights));
    await setTimeout(LOOK_MS);
    // Its place is read only now, since a list that loads late can move it.
    await (control ? POINTERS.mouse(page)(await control.boundingBox()) : act());
    const times = await page.evaluate(() => window.waited);
    Object.keys(sights).forEach((name, index) => this.note(name, times[index]));
  }

  note(name, ms) {
    this.times.set(name, [...(this.times.get(name) ?? []), ms]);
  }
}
