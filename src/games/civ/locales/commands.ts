export type Naming = readonly [
  ukrainianName: string,
  englishDescription: string,
  ukrainianDescription: string,
];

/** Commands and their options, by their English names. */
export const COMMAND_WORDS = {
  setup: ['налаштування', 'Set the league up on this server', 'Налаштувати лігу на цьому сервері'],
  panel: ['панель', 'Post the game panel in this channel', 'Розмістити панель гри в цьому каналі'],
  game: ['гра', 'Finish, refresh or correct a game', 'Завершити, оновити або виправити гру'],
  finish: ['завершити', 'Record the result of a game', 'Записати результат гри'],
  refresh: ['оновити', 'Draw a game’s card and thread again', 'Оновити картку й тред гри'],
  substitute: ['заміна', 'Put a member into a player’s slot', 'Замінити гравця іншим учасником'],
  redraft: ['редрафт', 'Ask for the nations to be dealt again', 'Попросити роздати нації знову'],
  rematch: [
    'реванш',
    'Open a gathering of the same kind, and call the same players',
    'Відкрити такий самий збір і покликати тих самих гравців',
  ],
  save: ['сейв', 'Attach a .Civ5Save to a game', 'Прикріпити до гри файл .Civ5Save'],
  amend: ['виправити', 'Correct the result of a finished game', 'Виправити результат завершеної гри'],
  void: [
    'анулювати',
    'Leave a finished game out of ratings and statistics',
    'Вилучити завершену гру з рейтингу й статистики',
  ],
  restore: ['відновити', 'Make a void game count again', 'Знову враховувати анульовану гру'],
  reopen: [
    'поновити',
    'Put a finished or cancelled game back in play',
    'Повернути в процес завершену або перервану гру',
  ],
  record: ['записати', 'Record a game that was played without the bot', 'Записати гру, зіграну без бота'],
  'remove-save': [
    'видалити-сейв',
    'Remove a save, and take back the picks that it made',
    'Видалити сейв і скасувати нації, узяті з нього',
  ],
  season: ['сезон', 'Manage the league’s seasons', 'Керувати сезонами ліги'],
  start: ['почати', 'End this season and open the next', 'Завершити цей сезон і почати наступний'],
  undo: ['скасувати', 'Return to the season before this one', 'Повернутися до попереднього сезону'],
  rename: ['назвати', 'Name a season, or take its name away', 'Дати сезону назву або прибрати її'],
  'steep-losses': [
    'більші-втрати',
    'Make players rated 1400 or more lose more in a season',
    'Збільшити в сезоні втрати гравців із рейтингом від 1400',
  ],
  leaderboard: ['лідери', 'The best players of the season', 'Найкращі гравці сезону'],
  show: ['показати', 'Show the leaderboard', 'Показати таблицю лідерів'],
  place: [
    'розмістити',
    'Keep an hourly leaderboard in a channel',
    'Розмістити таблицю лідерів, що оновлюється щогодини',
  ],
  remove: ['прибрати', 'Take the hourly leaderboard down', 'Прибрати таблицю лідерів із каналу'],
  nations: [
    'нації',
    'Picks, bans and win rates, and when games are played',
    'Піки, бани й вінрейт націй, час ігор',
  ],
} satisfies Record<string, Naming>;

/** `/stats show user:` is spelt the same in every language. */
export const STATS_WORDS = {
  stats: ['stats', 'Player statistics', 'Статистика гравців'],
  show: ['show', 'Show a player’s statistics card', 'Показати картку статистики гравця'],
  user: ['user', 'Whose statistics; yours by default', 'Чию статистику показати; без параметра — вашу'],
} satisfies Record<string, Naming>;

export const SUBSTITUTE_WORDS = {
  player: ['гравець', 'Who leaves the game', 'Хто залишає гру'],
  substitute: ['заміна', 'Who takes over their slot', 'Хто займає його слот'],
} satisfies Record<string, Naming>;

export const OPTION_WORDS = {
  gathering: ['збір', 'Where gathering cards are posted', 'Канал збору ігор'],
  history: ['історія', 'Where each game gets its thread', 'Канал історії ігор, де бот створює треди'],
  language: ['мова', 'The language of cards and replies', 'Мова карток і відповідей'],
  'time-zone': ['часовий-пояс', 'Such as Europe/London', 'Наприклад, Europe/Kyiv'],
  'moderator-role': [
    'роль-модератора',
    'Who may manage any game; @everyone for no such role',
    'Хто керує будь-якою грою; @everyone — без такої ролі',
  ],
  'notify-role': [
    'роль-сповіщень',
    'Who is called to gatherings; @everyone for no such role',
    'Кого кликати на збори; @everyone — без такої ролі',
  ],
  site: ['сайт', 'Whether the site shows this server’s games', 'Чи показує сайт ігри цього сервера'],
  'vanilla-link': ['посилання-vanilla', 'Where to read about Vanilla', 'Де читати про Vanilla'],
  'patch-link': ['посилання-patch', 'Where to read about Patch', 'Де читати про Patch'],
  'lek-link': ['посилання-lek', 'Where to read about LEK', 'Де читати про LEK'],
  game: ['гра', 'The game’s number; not needed in its thread', 'Номер гри; у її треді не потрібен'],
  winner: ['переможець', 'Who won', 'Хто переміг'],
  victory: ['перемога', 'The type of victory', 'Тип перемоги'],
  turns: ['ходи', 'How many turns the game took', 'Скільки ходів тривала гра'],
  player: ['гравець', 'Whose nation to change', 'Чию націю змінити'],
  nation: ['нація', 'The nation that they played', 'Нація, якою зіграно гру'],
  reason: ['причина', 'Why; it is shown in the thread', 'Чому; це побачать у треді'],
  type: ['тип', 'The type of game', 'Тип гри'],
  date: [
    'дата',
    'When it ended, as 2026-03-14 18:00; now by default',
    'Коли завершилася, як-от 14.03.2026 18:00; без параметра — щойно',
  ],
  'winner-nation': ['нація-переможця', 'The nation that won', 'Нація, якою здобуто перемогу'],
  file: ['файл', 'A .Civ5Save file', 'Файл .Civ5Save'],
  name: ['назва', 'What to call the season', 'Як назвати сезон'],
  enabled: ['увімкнено', 'On or off', 'Увімкнути чи вимкнути'],
  season: [
    'сезон',
    'The season’s number; the current one by default',
    'Номер сезону; без параметра — поточний',
  ],
  channel: ['канал', 'Where to post the leaderboard', 'Де розмістити таблицю лідерів'],
  period: ['період', 'This season by default', 'Без параметра — поточний сезон'],
} satisfies Record<string, Naming>;
