import t from '$messages/safety';
import { isApplePhone, isHomeScreenApp, isMacSafari } from '$lib/ui/kit/device/home-screen';

/** An iPhone's home-screen app starts empty, so there the text also says how to bring the games. */
export function riskText(): string {
  if (isHomeScreenApp()) return t.risk.installed;
  if (isMacSafari()) return t.risk.mac;
  return isApplePhone() ? t.risk.apple : t.risk.browser;
}

/** Whether the browser has not promised to keep this site's storage. */
export async function isAtRisk(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
