import type { Naming } from '../commands.ts';

/** `/sheet`, its subcommands and their parameters, by their English names. */
export const SHEET_COMMAND_WORDS = {
  sheet: ['таблиця', 'The league’s history as a spreadsheet', 'Історія ліги у вигляді таблиці'],
  import: [
    'імпорт',
    'Bring games or standings in from a spreadsheet',
    'Перенести ігри чи рейтинги з таблиці',
  ],
  export: ['експорт', 'Get every game as a spreadsheet', 'Отримати всі ігри таблицею'],
  undo: ['скасувати', 'Take the last import back', 'Скасувати останній імпорт'],
  file: ['файл', 'CSV or .xlsx', 'CSV або .xlsx'],
  players: ['гравці', 'A second sheet that maps nicknames to ids', 'Друга таблиця: нікнейми та їхні id'],
  'dry-run': ['перевірка', 'Check everything and write nothing', 'Усе перевірити й нічого не записувати'],
  overwrite: [
    'замінити',
    'Replace games or ratings that differ',
    'Замінити ігри чи рейтинги, що відрізняються',
  ],
  tab: ['аркуш', 'Which of a workbook’s sheets', 'Який з аркушів книги'],
  'date-order': ['порядок-дати', 'For dates like 03/04/2026', 'Для дат на зразок 03/04/2026'],
  encoding: ['кодування', 'Of a CSV file, such as windows-1251', 'Файлу CSV, наприклад windows-1251'],
  csv: ['csv', 'CSV instead of a workbook', 'CSV замість книги .xlsx'],
} satisfies Record<string, Naming>;
