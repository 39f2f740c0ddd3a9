import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';
import { help as enHelp } from './en/help.ts';
import { names as enNames, objects as enObjects } from './en/names.ts';
import { news as enNews } from './en/news.ts';
import { replies as enReplies } from './en/replies.ts';
import { tales as enTales, type Tales } from './en/tales.ts';
import { help as ukHelp } from './uk/help.ts';
import { names as ukNames, objects as ukObjects } from './uk/names.ts';
import { news as ukNews } from './uk/news.ts';
import { replies as ukReplies } from './uk/replies.ts';
import { tales as ukTales } from './uk/tales.ts';

export const help = defineCatalogue({ en: enHelp, uk: ukHelp });
export const names = defineCatalogue({ en: enNames, uk: ukNames });
export const objects = defineCatalogue({ en: enObjects, uk: ukObjects });
export const news = defineCatalogue({ en: enNews, uk: ukNews });
export const replies = defineCatalogue({ en: enReplies, uk: ukReplies });
export const tales: Record<Locale, Tales> = { en: enTales, uk: ukTales };
