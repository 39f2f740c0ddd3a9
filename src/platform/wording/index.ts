export { defineCatalogue } from './catalogue.ts';
export type { Translate, Translation } from './catalogue.ts';
export { formatDuration } from './duration.ts';
export { formatList } from './list.ts';
export { isLocale, LOCALES, type Locale } from './locale.ts';
