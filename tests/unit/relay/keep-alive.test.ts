import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAlive } from '$lib/relay/keep-alive';

let page, network, heard, stop;

beforeEach(() => {
  vi.useFakeTimers();
  page = { hidden: false };
  network = new EventTarget();
  heard = [];
  vi.stubGlobal('document', page);
  vi.stubGlobal(
    'Worker',
    class {
      postMessage() {}
    },
  );
  for (const name of ['addEventListener', 'removeEventListener'])
    vi.stubGlobal(name, network[name].bind(network));
  stop = keepAlive({
    everyMs: 500,
    ontick: () => heard.push('tick'),
    onwake: () => heard.push('wake'),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a sleep is noticed before the next tick, and once', () => {
  vi.setSystemTime(Date.now() + 60_000);
  vi.advanceTimersByTime(1000);
  expect(heard).toEqual(['wake', 'tick', 'tick']);
});

test('a hidden page wakes only when it is back', () => {
  page.hidden = true;
  vi.setSystemTime(Date.now() + 60_000);
  vi.advanceTimersByTime(500);
  page.hidden = false;
  vi.advanceTimersByTime(500);
  expect(heard).toEqual(['tick', 'wake', 'tick']);
});

test('a hidden page that went on ticking keeps its connection', () => {
  page.hidden = true;
  vi.advanceTimersByTime(60_000);
  page.hidden = false;
  vi.advanceTimersByTime(500);
  expect(heard).not.toContain('wake');
});

test('a network that returns wakes it, until it is stopped', () => {
  network.dispatchEvent(new Event('online'));
  stop();
  network.dispatchEvent(new Event('online'));
  vi.advanceTimersByTime(1000);
  expect(heard).toEqual(['wake']);
});
