import { withTimeout } from '$lib/util/timeout';

const READ_TIMEOUT_MS = 10_000;
const BRIEF_WAIT_MS = 2000;

/** Fails a read that has hung. A dropped database connection can leave a request unanswered. */
export function withReadTimeout<Value>(read: Promise<Value>): Promise<Value> {
  return withTimeout(READ_TIMEOUT_MS, read);
}

/** Stops waiting for storage as soon as a table that wants to play would. The work itself goes on. */
export function withBriefWait<Value>(work: Promise<Value>): Promise<Value> {
  return withTimeout(BRIEF_WAIT_MS, work);
}
