/** Only on iPhones and iPads does the browser have this property, true in a home-screen app. */
export function isApplePhone(): boolean {
  return 'standalone' in navigator || /iPhone|iPad/.test(navigator.userAgent);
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
