import { isAppleHomeScreenApp } from './home-screen';

/** Keeps the screen on until the returned function is called, where the browser allows it. */
export function keepAwake(): () => void {
  const watching = new AbortController();
  let held: WakeLockSentinel | null = null;
  let isAsking = false;

  async function request(): Promise<void> {
    if (document.hidden || isAsking || (held && !held.released)) return;
    isAsking = true;
    held = (await navigator.wakeLock?.request('screen').catch(() => null)) ?? null;
    isAsking = false;
    if (watching.signal.aborted) void held?.release();
  }

  void request();
  // The lock ends whenever the page is hidden, and WebKit grants the first only after a tap.
  for (const type of ['visibilitychange', 'click', 'keydown'])
    document.addEventListener(type, request, watching);
  return () => {
    watching.abort();
    void held?.release();
  };
}

/** Whether the app can keep this screen on. An iPhone's home-screen app has the API before iOS 18.4, to no effect. */
export function staysAwake(): boolean {
  if (!('wakeLock' in navigator)) return false;
  const version = /(?:CPU(?: iPhone)? OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent);
  if (!version || !isAppleHomeScreenApp()) return true;
  const [major, minor] = version.slice(1).map(Number);
  return major > 18 || (major === 18 && minor >= 4);
}
