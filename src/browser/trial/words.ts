import { isLocale } from '../../locales/locale.ts';
import { pageWords } from '../../locales/trial/page.ts';

const { lang } = document.documentElement;

export const locale = isLocale(lang) ? lang : 'en';
export const say = pageWords[locale];
