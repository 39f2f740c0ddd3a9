import type { Translation } from '../../../../platform/wording/catalogue.ts';
import type { en } from './en.ts';

export const uk: Translation<typeof en> = {
  // Files
  cannotRead: 'Не вдалося прочитати {path}: {cause}.',
  noSuchFile: 'такого файлу немає',
  isFolder: 'це тека',
  noPermission: 'немає дозволу',
  fileTooLarge: '{path} більший за {limit} МіБ. Імпортуйте його частинами.',
  badEncoding: '--encoding {encoding} — це не кодування. Спробуйте utf-8, windows-1251 або koi8-u.',
  notText: 'це не текстовий файл. Збережіть таблицю як CSV.',
  mixedEncodings: 'цей рядок не в UTF-8, хоча інші — в ньому. Збережіть таблицю ще раз як CSV UTF-8.',
  codePage: 'прочитано як {codePage}. Якщо імена спотворені, вкажіть --encoding.',
  empty: 'файл порожній.',
  tooManyLines: 'у файлі понад {limit} рядків. Імпортуйте його частинами.',
  lineTooLong: 'у цьому рядку понад {limit} символів.',
  openQuote: 'тут відкрито лапки, які ніде не закрито.',
  tooManyCells:
    'клітинок у рядку — {cells}, а в заголовку — {width}. Візьміть у лапки клітинки, що містять {separator}.',
  aTab: 'табуляцію',
  oldWorkbook: 'це книга старого формату .xls або книга з паролем. Збережіть її як .xlsx чи CSV.',
  badWorkbook: 'це книга чи архів, що не читається як .xlsx ({cause}). Збережіть таблицю як .xlsx чи CSV.',
  workbookTooLarge: 'розпакована книга більша за {limit} МіБ. Імпортуйте її частинами або як CSV.',
  workbookTooWide:
    'аркуш сягає {cell}, тобто охоплює понад {limit, number} клітинок. Видаліть усе поза таблицею.',
  errorCells: 'клітинки з помилкою прочитано як порожні: {cells}.',
  noSuchTab: 'у книзі немає аркуша {tab}. У ній є {tabs}.',
  severalTabs: 'підходить кожен з аркушів {tabs}. Назвіть один у --sheet.',

  // Headers
  noHeader:
    'у перших {limit} рядках немає заголовка. Один рядок має називати стовпці, як-от «Гравець» і «Дата».',
  columnTwice: 'два стовпці означають "{column}". Перейменуйте або видаліть один.',
  ignoredColumns: 'пропущено стовпці {columns}.',
  lacksColumns: 'у заголовку бракує: {columns}.',
  or: ' або ',
  noGames: 'під заголовком немає ігор.',
  noRatings: 'під заголовком немає рейтингів.',

  // Cells
  roundedId:
    'таблиця округлила player_id до {text}, і цифри втрачено. Зробіть стовпець текстовим і введіть id ще раз.',
  decimalId: 'player_id {text} побував дробовим числом, яке не вміщує всіх цифр. Введіть id ще раз як текст.',
  badId: 'player_id {text} — не id Discord, у якому від 17 до 20 цифр.',
  idEndsInZeros:
    'player_id {id} закінчується нулями, як буває, коли таблиця зберегла лише {digits} цифр. {isCertain, select, true {Зробіть стовпець текстовим і введіть id ще раз.} other {Перевірте його.}}',
  nameTooLong: 'ім’я {text} довше за {limit} символів.',
  notAName: '{text} — це позначка помилки чи пропуску, а не ім’я.',
  ambiguousNumber: '{column} {text} можна прочитати двояко. Напишіть число без роздільника.',
  badNumber: 'у {column} стоїть {text}, а має бути ціле число від {min} до {max}.',
  badWord: 'у {column} стоїть {text}, а має бути одне з: {choices}.',
  badNation: '{text} — не одна з 43 націй, ні англійською, ні українською.',
  modNation: '{text} — не одна з 43 націй. Збережено як власну націю LEK.',
  narrowColumn: 'замість часу стоїть {text}: розширте стовпець і збережіть таблицю ще раз.',
  badTime: '{text} — не дата. Напишіть так: 2026-03-14 18:00 або 14.03.2026 18:00.',
  skippedTime: 'часу {text} у {timeZone} не було: тієї ночі годинники перевели вперед.',
  repeatedTime: 'час {text} у {timeZone} настав двічі. Узято перший.',
  ambiguousDate:
    'у даті {text} першим може бути і день, і місяць. Вкажіть --date-order dmy або --date-order mdy.',

  // Players
  noPlayer: 'у рядку не названо гравця.',
  needsNameAndId: 'у рядку мають бути і player, і player_id.',
  secondId: '{name} вище вже має інший id.',
  ambiguousName: '{name} тут без player_id, а в інших рядках має кілька різних. Вкажіть потрібний.',
  namesake: '{name} не має player_id, тож це не учасник сервера з таким іменем. Модератор може їх об’єднати.',
  alikeNames: '{first} і {second} вважаються різними гравцями. Якщо це одна людина, пишіть імʼя однаково.',
  ratedTwice: '{name} уже має рейтинг у рядку {line}.',
  tooManyWins: '{name} має більше перемог, ніж ігор.',

  // Games
  game: 'гра {number}',
  thisGame: 'ця гра',
  skippedRow: 'пропущено {text}: це не учасник гри.',
  noNumber: 'у рядку немає номера гри.',
  noDate: 'у рядку немає дати.',
  numberTwice:
    '{game} є також у рядку {line}. Змініть один номер або видаліть стовпець, щоб пронумерувати ігри за датою.',
  tooManyRows: '{game} має понад {limit} рядків.',
  disagrees: '{game} має тут {column} {text}, а в рядку {line} — {first}.',
  lacksValue: '{game} не має нічого в стовпці "{column}".',
  endsBeforeStart: '{game} завершується раніше, ніж починається.',
  inFuture: '{game} завершується в майбутньому.',
  seatedTwice: '{game} містить {name} ({id}) двічі. Можливо, рядок повторено або дві гри мають один номер.',
  runTogether:
    'рядки звідси можуть бути однією грою або кількома. Додайте стовпець «Гра» або лишіть між іграми порожній рядок.',
  badSize: '{game} — це {mode}, а гравців у ній {count}.',
  oddSize: '{game} — це {mode}, і гравців у ній {count}, тоді як у нових іграх їх від {min} до {max}.',
  badWinner: 'переможцем указано {text}, а має бути «так», «ні» або ім’я гравця цієї гри.',
  winnerNotSeated: 'переможця {text} немає серед гравців цієї гри.',
  ambiguousWinner: 'переможцем {text} може бути один із двох гравців. Напишіть натомість його player_id.',
  noWinner: '{game} не має переможця. Позначте його словом «так» або вкажіть статус «перервана».',
  severalWinners: '{game} має переможців: {count}, а кілька їх буває лише в Teams.',
  onlyWinners: '{game} має самих переможців.',
  cancelledWinner:
    'перервана гра не має переможця. Щоб зберегти результат, який не рахується, вкажіть статус «анульована».',
  placeAgainstWinner: '{name} має місце {place}, і це суперечить тому, хто переміг.',
  mixedSeasons: 'сезон {text} — це назва, а інші записано числами. Запишіть усі однаково.',
  seasonTooEarly:
    'сезон {text} почався раніше за останню гру на сервері, тож його місце серед сезонів неясне. Напишіть натомість номери сезонів.',
  tooManySeasons: 'сезон {text} мав би номер {number}, а їх у лізі щонайбільше {limit}.',
  noNumbersLeft: 'на сервері скінчилися номери ігор: останній — {limit}.',
  farNumber:
    'гра {value} далека від інших номерів (найближчий — {nearest}). Перевірте: нові ігри нумеруються від найбільшого.',
  farSeason: 'сезон {value} далекий від інших (найближчий — {nearest}). Перевірте: найбільший стає поточним.',
  farYear: '{value} рік далекий від інших дат (найближчий — {nearest}). Перевірте його.',

  // The league as it is
  differentGame:
    'на сервері вже є інша гра {number}. Змініть номер або вкажіть --overwrite, щоб замінити її.',
  similarGame:
    'на сервері є гра {number} з тією самою датою й гравцями, але вона відрізняється. Додайте стовпець «Гра» або вкажіть --overwrite, щоб замінити її.',
  gameInPlay: 'гра {number} на сервері ще триває. Дайте цій інший номер.',
  alreadyRated:
    '{name} уже має в цьому сезоні рейтинг {current}. Вкажіть --overwrite, щоб почати сезон із {rating}.',
  alreadyOpened:
    '{name} має початковий рейтинг у сезоні {season}. Вкажіть --overwrite, щоб почати цей сезон із {rating}.',
  noGamesColumn: 'стовпця «Ігри» немає, тож гравці потраплять у таблицю лідерів після першої гри тут.',
  noSeasonColumn: 'стовпця «Сезон» немає, тож усі ігри потрапляють у поточний сезон, {season}.',
  numberTaken:
    'Не імпортовано ігор: {count}. Номер {number} зайняли під час імпорту. Повторіть його, щоб побачити, які саме.',

  // What was assumed
  assumed: 'Припущення:',
  assumedTab: 'Потрібний аркуш — {tab}.',
  assumedNumbers: 'Ігри без номера ({count}) пронумеровано за датою, а далі за рядком, від №{first}.',
  assumedMode: 'Ігри без режиму ({count}) — це Duel, якщо гравців двоє, інакше FFA.',
  assumedOneDate: 'В іграх з однією датою ({count}) вона є і початком, і завершенням.',
  assumedTimeZone: 'Час без поясу прочитано як {timeZone}.',
  assumedDateOrder:
    'У датах на зразок 03/04 першим стоїть {order, select, dmy {день} other {місяць}}, як і в інших датах таблиці.',
  assumedType: 'Тип невідомий у {count, plural, one {# грі} other {# іграх}}.',
  assumedNation:
    'Нація невідома в {count, plural, one {# учасника} other {# учасників}} ігор і не входить у статистику націй.',
  assumedVictory:
    'Тип перемоги невідомий у {count, plural, one {# грі} other {# іграх}} і не входить у статистику перемог.',
  assumedTurns:
    'Кількість ходів невідома в {count, plural, one {# грі} other {# іграх}} і не входить у статистику тривалості.',
  assumedSeasons: 'Сезони пронумеровано за їхньою першою грою: {seasons}.',
  assumedIds: 'Ім’я без id — це гравець, який в інших рядках має те саме ім’я та id: {names}.',
  assumedNameOnly:
    'Кожне ім’я без id ({count}) — окремий гравець, якого модератор може згодом об’єднати з учасником: {names}.',

  // The report
  line: 'рядок {line}',
  andMore: '…і ще {isCut, select, true {щонайменше } other {}}{count}.',
  nothingImported: 'Нічого не імпортовано.',
  nothingWritten: 'Нічого не записано.',
  warning: 'Увага: {text}',
  games: '{count, plural, one {# гру} few {# гри} other {# ігор}}',
  ratings:
    '{count, plural, one {# початковий рейтинг} few {# початкові рейтинги} other {# початкових рейтингів}}',
  imported: '{isDryRun, select, true {Буде імпортовано} other {Імпортовано}} {what}',
  overwriting: ', з них замінено {count}',
  alreadyThere: '; уже є: {count}',
  players: 'У таблиці {count, plural, one {# гравець} few {# гравці} other {# гравців}}.',
  afterwards: 'Поточний сезон {isDryRun, select, true {буде} other {—}} {season}, наступна гра — №{number}.',
  undone:
    '{isDryRun, select, true {Буде скасовано} other {Скасовано}} імпорт від {date}: видалено ігор — {removed}, повернуто як було — {restored}, скасовано початкових рейтингів — {ratings}.',
  undoneCorrections: 'Із цих ігор модератори виправляли {count}.',
  noImport: 'Немає імпорту, який можна скасувати.',
  undoKeeps: 'Номери й сезони, використані відтоді, лишаються.',

  // Discord
  confirmUndo: 'Скасувати імпорт',
  importUnderWay: 'На цьому сервері саме триває імпорт. Спробуйте ще раз, коли він завершиться.',
  keepImport: 'Лишити',
  exported: 'Історія ліги. `/таблиця імпорт` прочитає її назад.',
  unavailable: 'Discord не віддав файл. Прикріпіть його ще раз.',
  tooLargeForDiscord:
    'Це більше за {limit} МіБ, які бот опрацьовує в Discord. Оператор бота може зробити це командою `troupe {command} civ`.',
};
