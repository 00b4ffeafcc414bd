import { lazy } from '$lib/util/memo';
import { regionalLocale } from './region';

function writer(options: Intl.DateTimeFormatOptions): (time: number) => string {
  const format = lazy(() => new Intl.DateTimeFormat(regionalLocale(), options));
  return (time) => format().format(time);
}

export const dateText = writer({ dateStyle: 'medium', timeStyle: 'short' });
export const clockText = writer({ timeStyle: 'medium' });
export const dayText = writer({ dateStyle: 'medium' });
