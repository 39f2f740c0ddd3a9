export { defineCatalogue } from './catalogue.ts';
export type { Catalogue, Messages, Translate, Translation } from './catalogue.ts';
export { formatDuration, type DurationStyle } from './duration.ts';
export { formatList } from './list.ts';
export { isLocale, LOCALES, type Locale } from './locale.ts';
