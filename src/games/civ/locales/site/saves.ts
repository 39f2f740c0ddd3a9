import { defineCatalogue, type Locale } from '../../../../platform/wording/index.ts';
import type { SaveFault } from '../../saves/fault.ts';

const faults = defineCatalogue({
  en: {
    empty: 'The file is empty.',
    foreign: 'The file is not a Civilization V save. Look for one that ends in .Civ5Save.',
    archive: 'The file is an archive, not a Civilization V save. Unpack the .Civ5Save from it first.',
    otherGame: 'The file is not a Civilization V save: it comes from another Civilization game.',
    truncated: 'The save is truncated: it ends in the middle of its data. Copy it again.',
    damaged: 'The save is damaged: it holds a value that the game never writes.',
    oversized: 'The file is too large: a save may have at most {limitMib} MiB.',
    format: 'The save has format {format}, and only format 8 can be read. Save it again in the current game.',
    shelfFull: 'This server has no room left for saves. Tell whoever runs the bot.',
    tooMany: 'One person may attach {limit} saves a day. Try again tomorrow.',
  },
  uk: {
    empty: 'Файл порожній.',
    foreign: 'Це не сейв Civilization V. Потрібен файл із розширенням .Civ5Save.',
    archive: 'Це архів, а не сейв Civilization V. Спершу розпакуйте з нього файл .Civ5Save.',
    otherGame: 'Це не сейв Civilization V: файл створила інша гра серії Civilization.',
    truncated: 'Сейв обрізаний: він закінчується посеред даних. Скопіюйте його ще раз.',
    damaged: 'Сейв пошкоджений: у ньому є значення, якого гра ніколи не записує.',
    oversized: 'Файл завеликий: сейв може мати щонайбільше {limitMib} МіБ.',
    format: 'Сейв має формат {format}, а прочитати можна лише формат 8. Збережіть гру в її поточній версії.',
    shelfFull: 'На цьому сервері скінчилося місце для сейвів. Повідомте того, хто запускає бота.',
    tooMany: 'Одна людина може прикріпити до {limit} сейвів на добу. Спробуйте завтра.',
  },
});

export function saveFaultText(locale: Locale, fault: SaveFault): string {
  return faults[locale](fault.cause, { limit: 0, limitMib: 0, format: 0, ...fault });
}
