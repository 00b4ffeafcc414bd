/** Whether the browser has not promised to keep this site's storage. */
export async function isAtRisk(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
