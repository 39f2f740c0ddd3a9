import type { Context, MiddlewareHandler } from 'hono';
import { createContext, useContext } from 'hono/jsx';
import { languageDetector } from 'hono/language';
import { formats, type Formats } from '../wording/formats.ts';
import { isLocale, LOCALES, type Locale } from '../wording/index.ts';
import { withQuery, type Query } from './paths.ts';

/** What any component may know of the request that it is rendered for. */
export interface Visit {
  locale: Locale;
  url: URL;
}

export const VisitContext = createContext<Visit>({ locale: 'en', url: new URL('http://localhost/') });

/** `?lang=` chooses and a cookie remembers; without either, the browser's preference decides. */
export function chooseLanguage(): MiddlewareHandler {
  const languages = { supportedLanguages: [...LOCALES], fallbackLanguage: 'en' };
  const remember = languageDetector({ ...languages, cookieOptions: { sameSite: 'Lax', secure: false } });
  const detect = languageDetector({ ...languages, caches: false });
  return (c, next) => (c.req.query('lang') === undefined ? detect(c, next) : remember(c, next));
}

export function localeOf(c: Context): Locale {
  const language = c.get('language');
  return isLocale(language) ? language : 'en';
}

export function useLocale(): Locale {
  return useContext(VisitContext).locale;
}

/** Picks the visitor's half of a catalogue. */
export function useText<Text>(catalogue: Record<Locale, Text>): Text {
  return catalogue[useLocale()];
}

export function useFormats(): Formats {
  return useText(formats);
}

/** This page's query with some of its values changed: a link that keeps the visitor's filters. */
export function useLinkHere(changes: Query): string {
  const { searchParams } = useContext(VisitContext).url;
  return withQuery('', { ...Object.fromEntries(searchParams), ...changes }) || '?';
}
