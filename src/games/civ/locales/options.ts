import { defineCatalogue } from '../../../platform/wording/index.ts';
import type { Naming } from './commands.ts';

/** `/options`, its subcommands and their parameters, by their English names. */
export const OPTIONS_COMMAND_WORDS = {
  options: ['опції', 'Rules for a public server', 'Правила для публічного сервера'],
  show: ['показати', 'Show which options are on', 'Показати, які опції ввімкнено'],
  log: ['журнал', 'Choose the log channel', 'Обрати канал журналу'],
  channel: ['канал', 'Leave it out to keep no log', 'Без параметра журнал вимкнено'],
} satisfies Record<string, Naming>;

export const optionWords = defineCatalogue({
  en: {
    title: 'Options for public servers',
    off: 'Off',
    logChannel: 'Log channel',
  },
  uk: {
    title: 'Опції для публічних серверів',
    off: 'Вимкнено',
    logChannel: 'Канал журналу',
  },
});
