import { LANGUAGE, LOCALE } from './locale';
import { DEFAULT_LANGUAGE, nearestLanguage } from './offered';

/** Some browsers on Linux pass on the system's `C` or `en-US@posix`, for which Intl throws. */
function isLocale(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text).length > 0;
  } catch {
    return false;
  }
}

/**
 * What dates follow. That is the device, which knows its region, unless
 * the app has been set to another language than the one that the device would get.
 */
export function regionalLocale(device = navigator.language): string {
  return isLocale(device) && (nearestLanguage(device) ?? DEFAULT_LANGUAGE) === LANGUAGE
    ? device
    : LOCALE;
}

/** Liechtenstein writes figures as Switzerland does. */
export function isSwiss(locale: string): boolean {
  return isLocale(locale) && ['CH', 'LI'].includes(new Intl.Locale(locale).region ?? '');
}

/** What spreadsheets follow: the same as dates, but a Swiss device has its own way in any language. */
export function spreadsheetLocale(device = navigator.language): string {
  return isSwiss(device) ? device : regionalLocale(device);
}
