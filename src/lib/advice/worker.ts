import { adviseUntil } from './advise';
import type { Question } from './question';

/** A long solve goes on in slices of this many milliseconds, with an answer after each. */
const SLICE = 20;

// Anything thrown here reaches AdviceWorker as the worker's error event.
addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const end = performance.now() + SLICE;
  postMessage(adviseUntil(data, () => performance.now() > end));
});
