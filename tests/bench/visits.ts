import { untilInstalled } from '../browser/support/static-host';
import { whileSlowed } from './slow-down';

/** What a visit is for. */
const SIGHTS = {
  'New game': 'a[href$="new"]',
  'Continue game': 'a[href*="game?id"]',
  'the pad': '[aria-label="Die 1"]',
  'the latest games': '[data-testid=history-game]',
};

/** Notes the time from the start of the navigation to the frame that first shows each sight. */
function timeSights(sights) {
  window.shown = {};
  const awaited = new Map();
  for (const [sight, selector] of Object.entries(sights))
    window.shown[sight] = new Promise((resolve) => awaited.set(selector, resolve));
  const look = () => {
    for (const [selector, resolve] of awaited) {
      if (!document.querySelector(selector)) continue;
      awaited.delete(selector);
      setTimeout(() => resolve(performance.now()));
    }
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** Each visit has a tab of its own, so that it is not charged for what an earlier page left behind. */
async function timeVisit({ device, address, sight }) {
  const page = await device.newPage();
  await page.addInitScript(timeSights, SIGHTS);
  const time = await whileSlowed(page, async () => {
    await page.goto(address, { waitUntil: 'commit' });
    return page.evaluate((sight) => window.shown[sight], sight);
  });
  await page.close();
  return time;
}

/** Makes each visit this many times, by turns, so that other programs disturb all alike. Gives their times. */
export async function timeVisits(rounds, ...visits) {
  const times = new Map(visits.map((visit) => [visit, []]));
  // The first visit fills the browser's caches.
  for (const visit of visits) await timeVisit(visit);
  for (let round = 0; round < rounds; round++) {
    for (const visit of round % 2 ? visits.toReversed() : visits)
      times.get(visit).push(await timeVisit(visit));
  }
  return [...times.values()];
}

/** A device that has the app installed and no tab open, after `use` has had a page at this address. */
export async function installed(browser, address, use = async () => {}) {
  const device = await browser.newContext({ serviceWorkers: 'allow' });
  const page = await device.newPage();
  await page.goto(address);
  await untilInstalled(page);
  await use(page);
  await page.close();
  return device;
}
