import type { Locale } from './locale.ts';

const formats: Partial<Record<Locale, Intl.ListFormat>> = {};

/** `A, B and C`, `A, B і C`. */
export function formatList(locale: Locale, items: Iterable<string>): string {
  formats[locale] ??= new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale);
  return formats[locale].format(items);
}
