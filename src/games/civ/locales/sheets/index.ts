import { defineCatalogue, type Translate } from '../../../../platform/wording/catalogue.ts';
import { en } from './en.ts';
import { uk } from './uk.ts';

export const sheetWords = defineCatalogue({ en, uk });

export type Say = Translate<typeof en>;

/** Something to say, once the language is known. Most of a large sheet's warnings are never shown. */
export type Phrase = (say: Say) => string;
