/** An iPhone or iPad. An iPad calls itself a Mac, and a Mac has `standalone` too, but no touch screen. */
export function isApplePhone(): boolean {
  return (
    /iPhone|iPad/.test(navigator.userAgent) ||
    ('standalone' in navigator && navigator.maxTouchPoints > 0)
  );
}

export function isMacSafari(): boolean {
  return (
    navigator.vendor.startsWith('Apple') && /Macintosh/.test(navigator.userAgent) && !isApplePhone()
  );
}

export function isHomeScreenApp(): boolean {
  return (
    Reflect.get(navigator, 'standalone') === true ||
    matchMedia('(display-mode: standalone)').matches
  );
}

export function isAppleHomeScreenApp(): boolean {
  return isApplePhone() && isHomeScreenApp();
}
