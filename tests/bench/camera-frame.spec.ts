import { Stage } from '../browser/camera/camera';
import { Table, test } from '../browser/support/table';
import { thrown } from '../unit/camera/scenes';
import { BASELINE, serveBaseline } from './baseline';
import { percentile, report } from './report';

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
  // The baseline's worker answers each frame on a channel of its own.
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      timeReply(this.port1);
    }
  };
}

/** Shows one roll after another to the app at this address. Gives the time for a frame of each. */
async function timeRolls(browser, home) {
  const page = await browser.newPage();
  const table = new Table(page);
  const stage = await Stage.on(page);
  await page.addInitScript(timeFrames);
  await page.goto(`${home}new?rules=joey-bernie&players=Ann,Bo`);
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

test(`a frame of six dice, against ${BASELINE}`, async ({ browser, baseURL }) => {
  const baseline = await serveBaseline();
  try {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[0].push(...(await timeRolls(browser, `${baseURL}/`)));
      times[1].push(...(await timeRolls(browser, baseline.url)));
    }
    const [today, before] = times.map((each) => percentile(each, 0.5));
    report(`Reading a 640 × 480 frame, median of ${ROUNDS * FRAMES}`, today, 'ms');
    report(`The same in ${BASELINE}`, before, 'ms');
    report(`Reading a frame, over ${BASELINE}`, today / before, 'times', 0.5);
  } finally {
    baseline.stop();
  }
});
