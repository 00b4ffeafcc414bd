import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format';
import { lazy } from '$lib/util/memo';
import { loadedCatalogue, type Messages } from './catalogue';
import { isolated } from './isolate';
import { LANGUAGE, LOCALE, wholeNumbers } from './locale';

/** A sentence with parts that are set off: `b` for emphasis, `mark` for the figure that it gives. */
export type RichText = (string | { tag: 'b' | 'mark'; text: string })[];

export function plainText(text: RichText): string {
  return text.map((part) => (typeof part === 'string' ? part : part.text)).join('');
}

const pluralRules = lazy(() => new Intl.PluralRules(LOCALE));

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: () => wholeNumbers,
    getPluralRules: pluralRules,
    getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  },
};

const TAGS = {
  b: (parts: RichText): RichText[number] => ({ tag: 'b', text: parts.join('') }),
  mark: (parts: RichText): RichText[number] => ({ tag: 'mark', text: parts.join('') }),
};

function fill(
  message: CompiledMessage,
  values: Record<string, string | number | boolean> = {},
): string | RichText {
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? isolated(value) : value,
  ]);
  const text = format<RichText[number]>(
    message,
    LOCALE,
    { ...Object.fromEntries(safe), ...TAGS },
    OPTIONS,
  );
  return typeof text === 'string' || Array.isArray(text) ? text : [text];
}

function fillable(messages: Messages): unknown {
  if (typeof messages === 'string') return messages;
  if (Array.isArray(messages))
    return (values: Parameters<typeof fill>[1]) => fill(messages, values);
  return Object.fromEntries(Object.entries(messages).map(([key, each]) => [key, fillable(each)]));
}

/** What `$messages/<name>` exports: that section, with a function for each message that has blanks. */
export function section(name: string): unknown {
  return fillable(loadedCatalogue().catalogue[name]);
}

/** The same, for a section that comes with the code that uses it, in every language. */
export function sectionFrom(byLanguage: Record<string, Messages>): unknown {
  return fillable(byLanguage[LANGUAGE]);
}

type Coded = { code: string };

/** A message for every code, whose blanks are among the figures that come with that code. */
type MessagesFor<Thing extends Coded> = {
  [Each in Thing as Each['code']]: string | ((values: Each) => string);
};

/** Words a code and its figures with the message of that name. */
export function byCode<Thing extends Coded>(
  messages: NoInfer<MessagesFor<Thing>>,
  thing: Thing,
): string {
  const message = (messages as Record<string, string | ((values: Thing) => string)>)[thing.code];
  return typeof message === 'string' ? message : message(thing);
}
