import { isAppleHomeScreenApp } from '../device/home-screen';

/** Whether the app can keep this screen on. An iPhone's home-screen app has the API before iOS 18.4, to no effect. */
export function staysAwake(): boolean {
  if (!('wakeLock' in navigator)) return false;
  const version = /(?:CPU(?: iPhone)? OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent);
  if (!version || !isAppleHomeScreenApp()) return true;
  const [major, minor] = version.slice(1).map(Number);
  return major > 18 || (major === 18 && minor >= 4);
}
