import { answerRequests } from '$lib/util/worker';
import { adviseUntil } from './advise';
import type { Question } from './question';

/** A long solve pauses this often to give an interim answer, so that a newer question can cut in. */
const PAUSE_EVERY_MS = 20;

answerRequests((question: Question) => {
  const end = performance.now() + PAUSE_EVERY_MS;
  return adviseUntil(question, () => performance.now() > end);
});
