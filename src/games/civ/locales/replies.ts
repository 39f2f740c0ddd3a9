import { defineCatalogue } from '../../../platform/wording/index.ts';

export const replyWords = defineCatalogue({
  en: {
    busy: 'The league is too busy to take that just now. Nothing was changed; try again in a minute.',
    menuClosed: 'This menu has closed. Open a new one.',
    whichGame: 'Use this command in the game’s thread, or give the game’s number in the `game` option.',
    noSuchGame: 'This server has no game {number}.',
    playerWithNation: 'To change a nation, give both `player` and `nation`.',
    finished: 'Game {number} is finished.',
    cancelled: 'The game has been cancelled.',
    refreshed: 'The card and thread of game {number} will be drawn again.',
    amended: 'Game {number} is amended. Ratings and statistics have been recalculated.',
    voided: 'Game {number} is void. Ratings and statistics have been recalculated.',
    restored: 'Game {number} is restored. Ratings and statistics have been recalculated.',
    reopened: 'Game {number} is in play again. Its result, if it had one, has left the ratings.',
    winnerNeedsAccount:
      'Some of its players have no Discord account here. To name one as the winner, finish it on the site, or merge them into an account first.',
    recorded: 'It is recorded as game {number}, in season {season}. Ratings and statistics now count it.',
    nationWithoutPlayer: 'A nation is given for a player who is not named.',
    noSaves: 'Game {number} has no saves.',
    whichSave: 'Which save should go? The picks that it made are taken back.',
    saveRemoved: 'The save is removed.',
    saveKept: 'The save is kept with game {number}, at turn {turn}.',
    saveUnmatched: 'It is not certain who played {nations}. A player can confirm that on the game’s page.',
    saveUnavailable: 'That file could not be downloaded from Discord. Attach it again.',
    lobbyKept: 'That lobby is now on the game’s card.',
    panelPosted: 'The panel is posted.',
    steepOn:
      'In season {season}, players rated 1400 or more now lose more. Its ratings have been recalculated.',
    steepOff: 'In season {season}, losses now follow the plain table. Its ratings have been recalculated.',
    leaderboardPlaced:
      'The leaderboard will be posted in {channel} and updated after each result and every hour.',
    leaderboardRemoved: 'The leaderboard has been taken down.',
  },
  uk: {
    busy: 'Ліга зараз перевантажена. Нічого не змінилося; спробуйте за хвилину.',
    menuClosed: 'Це меню вже закрилося. Відкрийте нове.',
    whichGame: 'Виконайте цю команду в треді гри або вкажіть номер гри в параметрі `гра`.',
    noSuchGame: 'На цьому сервері немає гри №{number}.',
    playerWithNation: 'Щоб змінити націю, вкажіть обидва параметри: `гравець` і `нація`.',
    finished: 'Гру №{number} завершено.',
    cancelled: 'Гру перервано.',
    refreshed: 'Картку й тред гри №{number} буде оновлено.',
    amended: 'Гру №{number} виправлено. Рейтинг і статистику перераховано.',
    voided: 'Гру №{number} анульовано. Рейтинг і статистику перераховано.',
    restored: 'Гру №{number} відновлено. Рейтинг і статистику перераховано.',
    reopened: 'Гра №{number} знову в процесі. Її результат, якщо він був, вилучено з рейтингу.',
    winnerNeedsAccount:
      'Дехто з її гравців не має тут акаунта Discord. Щоб назвати такого переможцем, завершіть гру на сайті або спершу об’єднайте його з акаунтом.',
    recorded: 'Записано як гру №{number} сезону {season}. Рейтинг і статистику перераховано.',
    nationWithoutPlayer: 'Вказано націю гравця, якого не названо.',
    noSaves: 'У гри №{number} немає сейвів.',
    whichSave: 'Який сейв видалити? Нації, узяті з нього, буде скасовано.',
    saveRemoved: 'Сейв видалено.',
    saveKept: 'Сейв гри №{number} збережено, хід {turn}.',
    saveUnmatched:
      'Не вдалося визначити, хто грав цими націями: {nations}. Гравець може підтвердити це на сторінці гри.',
    saveUnavailable: 'Не вдалося завантажити цей файл із Discord. Прикріпіть його ще раз.',
    lobbyKept: 'Це лобі тепер на картці гри.',
    panelPosted: 'Панель гри розміщено.',
    steepOn:
      'У сезоні {season} гравці з рейтингом від 1400 тепер втрачають більше. Його рейтинг перераховано.',
    steepOff: 'У сезоні {season} втрати тепер рахуються за звичайною таблицею. Його рейтинг перераховано.',
    leaderboardPlaced:
      "Таблиця лідерів з'явиться в каналі {channel} і оновлюватиметься після кожного результату й раз на годину.",
    leaderboardRemoved: 'Таблицю лідерів прибрано.',
  },
});
