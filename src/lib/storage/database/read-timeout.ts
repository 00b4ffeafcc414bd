import { withTimeout } from '$lib/util/timeout';

const READ_TIMEOUT_MS = 10_000;

/** Fails a read that has hung. A dropped database connection can leave a request unanswered. */
export function withReadTimeout<Value>(read: Promise<Value>): Promise<Value> {
  return withTimeout(READ_TIMEOUT_MS, read);
}
