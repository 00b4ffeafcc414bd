import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RateLimiter, CHUNKS_PER_SECOND } from '$lib/relay/rate-limiter';
import { Outbox } from '$lib/relay/outbox';

let limiter, outbox, sent, readyAt;

const publish = async (topic, [label]) => sent.push({ topic, label, at: Date.now() });

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  sent = [];
  readyAt = [];
  limiter = new RateLimiter();
  outbox = new Outbox(limiter, publish, () => readyAt.push(Date.now()));
});
afterEach(() => vi.useRealTimers());

/** Adds a message with one chunk for each label. */
function add(topic, labels, key = null) {
  const chunks = () => labels.map((label) => Uint8Array.of(label));
  outbox.add({ topic, isForAll: topic === 'all', key, chunks });
}

const upTo = (count) => Array.from({ length: count }, (_, number) => number);
const labelsOn = (wanted) => sent.filter(({ topic }) => topic === wanted).map(({ label }) => label);

test('a few messages go at once', () => {
  for (const label of upTo(CHUNKS_PER_SECOND)) add('all', [label]);
  expect(labelsOn('all')).toEqual(upTo(CHUNKS_PER_SECOND));
  expect(outbox.isBusy).toBe(false);
});

test('no second has more than ten chunks, and all of them go in order', async () => {
  for (const label of upTo(100)) {
    add('all', [label]);
    add('ann', [2 * label, 2 * label + 1]);
    await vi.advanceTimersByTimeAsync((label * 37) % 90);
  }
  await vi.runAllTimersAsync();
  const gaps = sent.slice(10).map(({ at }, index) => at - sent[index].at);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1000);
  expect([labelsOn('all'), labelsOn('ann')]).toEqual([upTo(100), upTo(200)]);
});

test('two connections of one phone keep to the rate together, and take turns', async () => {
  add('ann', upTo(40));
  outbox = new Outbox(limiter, publish, () => {});
  add('bo', upTo(4));
  await vi.advanceTimersByTimeAsync(1000);
  expect(labelsOn('bo')).toEqual(upTo(4));
  await vi.runAllTimersAsync();
  const gaps = sent.slice(CHUNKS_PER_SECOND).map(({ at }, index) => at - sent[index].at);
  expect(Math.min(...gaps)).toBe(1000);
  expect(labelsOn('ann')).toEqual(upTo(40));
});

test('a long game for one phone holds up the table for at most a second', async () => {
  add('ann', upTo(200));
  add('all', [0]);
  expect(outbox.isBusy).toBe(true);
  await vi.advanceTimersByTimeAsync(1000);
  expect([labelsOn('all'), outbox.isBusy, readyAt[0]]).toEqual([[0], false, 1000]);
});

test('a message replaces a waiting one with its key, but not one that has begun to go', async () => {
  add('ann', upTo(10), 'welcome ann');
  add('bo', [1], 'welcome bo');
  add('ann', [20], 'welcome ann');
  add('bo', [2], 'welcome bo');
  await vi.runAllTimersAsync();
  expect([labelsOn('ann'), labelsOn('bo')]).toEqual([[...upTo(10), 20], [2]]);
});

test.each([
  ['is slow to take chunks', () => new Promise((resolve) => setTimeout(resolve, 300)), 1300],
  ['never takes them', () => new Promise(() => {}), 2000],
])('with a socket that %s, the next ones wait longer, and still go', async (_, taken, due) => {
  const times = [];
  outbox = new Outbox(
    limiter,
    () => {
      times.push(Date.now());
      return taken();
    },
    () => {},
  );
  add('all', upTo(CHUNKS_PER_SECOND + 1));
  await vi.runAllTimersAsync();
  expect(times.at(-1)).toBe(due);
});
