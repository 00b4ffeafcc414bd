import { lazy } from '$lib/util/memo';
import { loadedCatalogue } from './catalogue';
import { isolated } from './isolate';

/** The tag of the catalogue that this page loaded, such as `de`. */
export const LANGUAGE = loadedCatalogue().tag;

/** What figures, plurals and lists follow, so that they agree with those in its sentences. */
export const LOCALE = loadedCatalogue().catalogue.language.locale;

export const wholeNumbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
export const percentages = lazy(() => new Intl.NumberFormat(LOCALE, { style: 'percent' }));

const withAnd = lazy(() => new Intl.ListFormat(LOCALE));
const withCommas = lazy(() => new Intl.ListFormat(LOCALE, { type: 'unit', style: 'short' }));

/** "Ann, Bo and Cy" */
export function listed(items: readonly string[]): string {
  return withAnd().format(items.map(isolated));
}

/** "Ann, Bo, Cy" */
export function enumerated(items: readonly string[]): string {
  return withCommas().format(items.map(isolated));
}

/** Separate remarks on one line. Those that are empty are left out. */
export function dotted(remarks: readonly (string | false | null | undefined)[]): string {
  return remarks.flatMap((remark) => (remark ? [isolated(remark)] : [])).join(' · ');
}

/** For the name of a thing, where it stands alone. */
export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);
}
