import { Stage } from '../browser/camera/camera';
import { Table, test } from '../browser/support/table';
import { thrown } from '../unit/camera/scenes';
import { percentile, reportTime } from './report';

const ROUNDS = 3;
const FRAMES = 10;
/** The first frames also load and compile the engine. */
const WARM_UP = 4;

/** Has all of each frame searched, and times it from when it is sent to the worker until it is back. */
function timeFrames() {
  window.frameTimes = [];
  function timeReply(sender) {
    const start = performance.now();
    const note = ({ data }) =>
      data?.value?.dice?.length === 6 && window.frameTimes.push(performance.now() - start);
    sender.addEventListener('message', note, { once: true });
  }
  window.Worker = class extends Worker {
    postMessage(request, transfer) {
      if (request.source?.search) {
        request.source.search.area = { left: 0, top: 0, right: 1, bottom: 1 };
        timeReply(this);
      }
      super.postMessage(request, transfer);
    }
  };
}

/** Shows one roll after another to the camera. Gives the time for a frame of each. */
async function timeRolls(browser) {
  const page = await browser.newPage();
  const table = new Table(page);
  const stage = await Stage.on(page);
  await page.addInitScript(timeFrames);
  await page.goto('/new?rules=joey-bernie&players=Ann,Bo');
  await table.button('Start game').click();
  await table.button('Camera').click();
  const times = [];
  for (let seed = 1; seed <= WARM_UP + FRAMES; seed++) {
    await stage.show(thrown('123345', seed));
    const count = await page.evaluate(() => window.frameTimes.length);
    await page.waitForFunction((count) => window.frameTimes.length > count, count, {
      polling: 300,
    });
    times.push(await page.evaluate(() => window.frameTimes.at(-1)));
  }
  await page.close();
  return times.slice(WARM_UP);
}

test('a frame of six dice', async ({ browser }) => {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(...(await timeRolls(browser)));
  reportTime(`Reading a 640 × 480 frame, median of ${times.length}`, percentile(times, 0.5), 15);
});
