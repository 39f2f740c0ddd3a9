import { isLocale } from '../../../platform/wording/locale.ts';
import { pageWords } from '../../locales/page.ts';

const { lang } = document.documentElement;

export const locale = isLocale(lang) ? lang : 'en';
export const say = pageWords[locale];
