import { afterEach, expect, test, vi } from 'vitest';
import { answerRequests, WorkerClient } from '$lib/util/worker';

afterEach(() => vi.unstubAllGlobals());

function clientOfFakes() {
  const workers = [];
  const client = new WorkerClient(() => {
    workers.push({ postMessage: vi.fn(), terminate: vi.fn() });
    return workers.at(-1);
  });
  return { client, workers };
}

test('requests share one worker, and each gets its own reply', async () => {
  const { client, workers } = clientOfFakes();
  const replies = Promise.all([client.ask('a'), client.ask('b')]);
  for (const data of ['A', 'B']) workers[0].onmessage({ data });
  expect((await replies).map(({ value }) => value)).toEqual(['A', 'B']);
  expect(workers).toHaveLength(1);
});

test.each([
  ['notLoaded', (worker) => worker.onerror(new Event('error'))],
  ['broken', (worker) => worker.onerror(Object.assign(new Event('error'), { message: 'Oops' }))],
  ['stopped', (_, client) => client.stop()],
])('%s ends every open request, and the next gets a new worker', async (refusal, end) => {
  const { client, workers } = clientOfFakes();
  const replies = Promise.all([client.ask('a'), client.ask('b')]);
  end(workers[0], client);
  expect(await replies).toEqual(Array(2).fill({ ok: false, refusal }));
  expect(workers[0].terminate).toHaveBeenCalled();

  const next = client.ask('c');
  workers[1].onmessage({ data: 'C' });
  expect(await next).toEqual({ ok: true, value: 'C' });
});

test('a worker replies in the order it was asked, and reports what it throws', async () => {
  const [sent, scope] = [[], new EventTarget()];
  vi.stubGlobal('addEventListener', scope.addEventListener.bind(scope));
  vi.stubGlobal('postMessage', (reply) => sent.push(reply));
  const reported = new Promise((resolve) => vi.stubGlobal('reportError', resolve));
  answerRequests(async (request) => {
    if (request === 'slow') await new Promise(setImmediate);
    if (request === 'bad') throw new Error('Oops');
    return request;
  });
  for (const data of ['slow', 'quick', 'bad'])
    scope.dispatchEvent(new MessageEvent('message', { data }));
  expect((await reported).message).toBe('Oops');
  expect(sent).toEqual(['slow', 'quick']);
});
