import { asset } from '$app/paths';

const ANSWER_WITHIN_MS = 3000;

/** `navigator.onLine` would say yes to a signal too poor to use. */
export async function hostAnswers(): Promise<boolean> {
  try {
    // The service worker does not store this file, so any answer comes from the host.
    await fetch(asset('/_app/version.json'), {
      cache: 'no-store',
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    return true;
  } catch {
    return false;
  }
}
