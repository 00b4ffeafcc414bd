import { asset } from '$app/paths';
import t from '$messages/offline';

const ANSWER_WITHIN_MS = 3000;

/** Why the camera's code did not load. `navigator.onLine` would say yes to a signal too poor to use. */
export async function cameraFailureText(): Promise<string> {
  try {
    // The service worker does not store this file, so any answer comes from the host.
    await fetch(asset('/_app/version.json'), {
      cache: 'no-store',
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    return t.noCamera.notLoaded;
  } catch {
    return t.noCamera.noConnection;
  }
}
