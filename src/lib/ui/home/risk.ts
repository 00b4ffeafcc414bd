export const RISK_TEXT =
  'Games are kept only in this browser, which may erase them when space runs low or after a week unused. Add the app to your home screen, and export a backup now and then.';

/** Whether the browser has not promised to keep this site's storage. */
export async function isAtRisk(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
