import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { AdviceWorker } from '$lib/advice/advice-worker';

const settled = () => new Promise(setImmediate);

let workers, answers, adviceWorker;

class FakeWorker {
  asked = [];
  terminate = vi.fn();
  constructor() {
    workers.push(this);
  }
  postMessage(question) {
    this.asked.push(question);
  }
  async answer(data = `about ${this.asked.at(-1)}`) {
    this.onmessage?.({ data });
    await settled();
  }
}

const ask = (question) => adviceWorker.ask(question, (answer) => answers.push([question, answer]));

beforeEach(() => {
  [workers, answers, adviceWorker] = [[], [], new AdviceWorker()];
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => vi.unstubAllGlobals());

test('starts one worker, and only once it is asked', async () => {
  expect(workers).toEqual([]);
  for (const question of ['a', 'b']) {
    ask(question);
    await workers[0].answer();
  }
  expect(workers).toHaveLength(1);
  expect(answers).toEqual([
    ['a', 'about a'],
    ['b', 'about b'],
  ]);
});

test('skips outdated questions and drops their answers', async () => {
  ['a', 'b', 'c'].forEach(ask);
  await workers[0].answer();
  await workers[0].answer();
  expect(workers[0].asked).toEqual(['a', 'c']);
  expect(answers).toEqual([['c', 'about c']]);
});

test('says when the worker fails, and tries a new one for the next question', async () => {
  ask('a');
  workers[0].onerror(new Event('error'));
  await settled();
  ask('b');
  await workers[1].answer();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(answers).toEqual([
    ['a', 'failed'],
    ['b', 'about b'],
  ]);
});

test('says when there are no workers at all', async () => {
  vi.stubGlobal('Worker', undefined);
  ask('a');
  await settled();
  expect(answers).toEqual([['a', 'failed']]);
});

test('answers nothing once it is closed', async () => {
  ask('a');
  adviceWorker.close();
  await workers[0].answer();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(answers).toEqual([]);
});

describe('a long solve', () => {
  const INTERIM = { isInterim: true };
  const reply = (data) => workers[0].answer(data);

  test('is asked after until it is done, with one interim answer', async () => {
    ask('a');
    for (const data of [INTERIM, INTERIM, 'done']) await reply(data);
    expect(workers[0].asked).toEqual(['a', 'a', 'a']);
    expect(answers).toEqual([
      ['a', INTERIM],
      ['a', 'done'],
    ]);
  });

  test('gives way to a newer question, and stops when it is cancelled', async () => {
    ask('a');
    await reply(INTERIM);
    ask('b');
    await reply(INTERIM);
    adviceWorker.cancel();
    await reply(INTERIM);
    expect(workers[0].asked).toEqual(['a', 'a', 'b']);
    expect(answers).toEqual([['a', INTERIM]]);
  });
});
