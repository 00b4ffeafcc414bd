import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { AdviceWorker } from '$lib/advice/advice-worker';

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
  answer() {
    this.onmessage?.({ data: `about ${this.asked.at(-1)}` });
  }
}

const ask = (question) => adviceWorker.ask(question, (answer) => answers.push([question, answer]));

beforeEach(() => {
  [workers, answers, adviceWorker] = [[], [], new AdviceWorker()];
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => vi.unstubAllGlobals());

test('starts one worker, and only once it is asked', () => {
  expect(workers).toEqual([]);
  for (const question of ['a', 'b']) {
    ask(question);
    workers[0].answer();
  }
  expect(workers).toHaveLength(1);
  expect(answers).toEqual([
    ['a', 'about a'],
    ['b', 'about b'],
  ]);
});

test('skips outdated questions and drops their answers', () => {
  ['a', 'b', 'c'].forEach(ask);
  workers[0].answer();
  workers[0].answer();
  expect(workers[0].asked).toEqual(['a', 'c']);
  expect(answers).toEqual([['c', 'about c']]);
});

test('says when the worker fails, and tries a new one for the next question', () => {
  ask('a');
  workers[0].onerror(new Event('error'));
  ask('b');
  workers[1].answer();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(answers).toEqual([
    ['a', 'failed'],
    ['b', 'about b'],
  ]);
});

test('says when there are no workers at all', () => {
  vi.stubGlobal('Worker', undefined);
  ask('a');
  expect(answers).toEqual([['a', 'failed']]);
});

test('answers nothing once it is closed', () => {
  ask('a');
  adviceWorker.close();
  workers[0].answer();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(answers).toEqual([]);
});

describe('a long solve', () => {
  const INTERIM = { isInterim: true };
  const reply = (data) => workers[0].onmessage({ data });

  test('is asked after until it is done, with one interim answer', () => {
    ask('a');
    [INTERIM, INTERIM, 'done'].forEach(reply);
    expect(workers[0].asked).toEqual(['a', 'a', 'a']);
    expect(answers).toEqual([
      ['a', INTERIM],
      ['a', 'done'],
    ]);
  });

  test('gives way to a newer question, and stops when it is cancelled', () => {
    ask('a');
    reply(INTERIM);
    ask('b');
    reply(INTERIM);
    adviceWorker.cancel();
    reply(INTERIM);
    expect(workers[0].asked).toEqual(['a', 'a', 'b']);
    expect(answers).toEqual([['a', INTERIM]]);
  });
});
