/** What an import says. A fault follows its file and line, so it begins in lower case. */
export const en = {
  // Files
  cannotRead: 'Cannot read {path}: {cause}.',
  noSuchFile: 'there is no such file',
  isFolder: 'it is a folder',
  noPermission: 'permission is denied',
  fileTooLarge: '{path} is over {limit} MiB. Import it in parts.',
  badEncoding: '--encoding {encoding} is not an encoding. Try utf-8, windows-1251 or koi8-u.',
  notText: 'this is not a text file. Save the sheet as CSV.',
  mixedEncodings: 'this line is not UTF-8, though others are. Save the sheet again as CSV UTF-8.',
  codePage: 'read as {codePage}. If names come out wrong, give --encoding.',
  empty: 'the file is empty.',
  tooManyLines: 'the file has over {limit} lines. Import it in parts.',
  lineTooLong: 'this line has over {limit} characters.',
  openQuote: 'a quotation mark opens here and is never closed.',
  tooManyCells:
    'this row has {cells} cells and the header {width}. Put quotation marks around any cell that contains {separator}.',
  aTab: 'a tab',
  oldWorkbook: 'this is a workbook of the old .xls kind, or one with a password. Save it as .xlsx or CSV.',
  badWorkbook:
    'this is a workbook or an archive that cannot be read as .xlsx ({cause}). Save it as .xlsx or CSV.',
  workbookTooLarge: 'the workbook unpacks to over {limit} MiB. Import it in parts, or as CSV.',
  workbookTooWide:
    'a sheet reaches to {cell}, and so spans over {limit, number} cells. Delete what lies outside its table.',
  errorCells: 'cells that show an error were read as empty: {cells}.',
  noSuchTab: 'the workbook has no sheet {tab}. It has {tabs}.',
  severalTabs: 'the sheets {tabs} could each be meant. Name one with --sheet.',

  // Headers
  noHeader:
    'there is no header in the first {limit} lines. One row has to name the columns, such as player and player_id.',
  columnTwice: 'two columns are both "{column}". Rename or remove one.',
  ignoredColumns: 'ignored the columns {columns}.',
  lacksColumns: 'the header lacks {columns}.',
  or: ' or ',
  noGames: 'there are no games below the header.',
  noRatings: 'there are no ratings below the header.',

  // Cells
  roundedId:
    'a spreadsheet has rounded the player_id to {text}, and its digits are lost. Format the column as text and enter the ids again.',
  decimalId:
    'the player_id {text} has been through a decimal number, which cannot hold all its digits. Enter the ids again as text.',
  badId: 'the player_id {text} is not a Discord id, which has 17 to 20 digits.',
  idEndsInZeros:
    'the player_id {id} ends in zeros, as it does when a spreadsheet has kept only {digits} digits. {isCertain, select, true {Format the column as text and enter the ids again.} other {Check it.}}',
  nameTooLong: 'the name {text} is longer than {limit} characters.',
  notAName: '{text} is what a spreadsheet shows for an error or a gap, and no name.',
  ambiguousNumber: '{column} {text} can be read two ways. Write it without the separator.',
  badNumber: '{column} is {text}, and has to be a whole number from {min} to {max}.',
  badWord: '{column} is {text}, and has to be one of: {choices}.',
  badNation: '{text} is not one of the 43 nations, in English or Ukrainian.',
  modNation: "{text} is not one of the 43 nations. Kept as one of LEK's own.",
  narrowColumn: 'the time is {text}: widen the column and save the sheet again.',
  badTime: '{text} is not a time. Write it as 2026-03-14 18:00 or 14.03.2026 18:00.',
  skippedTime: 'there was no {text} in {timeZone}, where the clocks went forward that night.',
  repeatedTime: '{text} came twice in {timeZone}. Took the first.',
  ambiguousDate:
    'the date {text} may have the day or the month first. Give --date-order dmy or --date-order mdy.',

  // Players
  noPlayer: 'the row names no player.',
  needsNameAndId: 'the row needs both a player and a player_id.',
  secondId: '{name} already has another id above.',
  ambiguousName: '{name} has no player_id here, and several elsewhere in the sheet. Write which is meant.',
  namesake: '{name} has no player_id, and so is not the member of that name. A moderator can merge the two.',
  alikeNames: '{first} and {second} are taken for two players. If they are one, spell the name one way.',
  ratedTwice: '{name} already has a rating on line {line}.',
  tooManyWins: '{name} has more wins than games.',

  // Games
  game: 'game {number}',
  thisGame: 'this game',
  skippedRow: 'skipped {text}, which is not a seat.',
  noNumber: 'the row has no game number.',
  noDate: 'the row has no date.',
  numberTwice: '{game} is also on line {line}. Renumber one, or remove the column to number games by date.',
  tooManyRows: '{game} has over {limit} rows.',
  disagrees: '{game} has {column} {text} here, but {first} on line {line}.',
  lacksValue: '{game} has nothing under "{column}".',
  endsBeforeStart: '{game} finishes before it starts.',
  inFuture: '{game} finishes in the future.',
  seatedTwice: '{game} has {name} ({id}) twice. Is a row repeated, or do two games share a number?',
  runTogether:
    'the rows from here on may be one game or several. Add a game column, or leave an empty row between games.',
  badSize: '{game} is {mode} with {count, plural, one {# player} other {# players}}.',
  oddSize: '{game} is {mode} with {count} players, where new games have {min} to {max}.',
  badWinner: 'winner is {text}, and has to be yes, no or the name of a player of this game.',
  winnerNotSeated: 'the winner {text} is not a player of this game.',
  ambiguousWinner: 'the winner {text} could be either of two players. Write their player_id instead.',
  noWinner: '{game} has no winner. Mark one with "yes", or make its status cancelled.',
  severalWinners: '{game} has {count} winners, and only Teams can have more than one.',
  onlyWinners: '{game} has only winners.',
  cancelledWinner:
    'a cancelled game has no winner. To keep a result that does not count, make its status void.',
  placeAgainstWinner: '{name} has place {place}, which does not agree with who won.',
  mixedSeasons: 'season {text} is a name, and others are numbers. Write them all one way.',
  seasonTooEarly:
    'season {text} began before the latest game that the server has, so its place among the seasons is unclear. Write season numbers instead.',
  tooManySeasons: 'season {text} would be number {number}, and a league has at most {limit}.',
  noNumbersLeft: 'the server has no game numbers left: they end at {limit}.',
  farNumber:
    'game {value} is far from the other numbers (the nearest is {nearest}). Check it: new games go on from the highest.',
  farSeason:
    'season {value} is far from the other seasons (the nearest is {nearest}). Check it: the highest becomes the current one.',
  farYear: 'the year {value} is far from the other dates (the nearest is in {nearest}). Check it.',

  // The league as it is
  differentGame:
    'the server already has a different game {number}. Renumber it, or give --overwrite to replace that one.',
  similarGame:
    'the server has game {number} with the same date and players, but it differs. Add a game column, or give --overwrite to replace that one.',
  gameInPlay: 'the server is still playing game {number}. Give this one another number.',
  alreadyRated:
    '{name} is already rated {current} this season. Give --overwrite to open this season at {rating} instead.',
  alreadyOpened:
    '{name} has an opening rating in season {season}. Give --overwrite to open this season at {rating} instead.',
  noGamesColumn: 'there is no games column, so players reach the leaderboard with their first game here.',
  noSeasonColumn: 'there is no season column, so all games go into the current season, {season}.',
  numberTaken:
    'Imported all but {count} of the games: number {number} was taken while the import ran. Run it again to see which.',

  // What was assumed
  assumed: 'Assumed:',
  assumedTab: 'The sheet {tab} is the one meant.',
  assumedNumbers:
    '{count, plural, one {# game has no number, and is №{first}} other {# games have no number, and are numbered by date, then by row, from №{first}}}.',
  assumedMode:
    '{count, plural, one {# game has} other {# games have}} no mode: a Duel for two players, else FFA.',
  assumedOneDate:
    '{count, plural, one {# game has} other {# games have}} one date, taken for both the start and the finish.',
  assumedTimeZone: 'Times that name no zone are in {timeZone}.',
  assumedDateOrder:
    'Dates such as 03/04 have the {order, select, dmy {day} other {month}} first, as others in the sheet do.',
  assumedType: 'The type of {count, plural, one {# game} other {# games}} is unknown.',
  assumedNation:
    'The nation in {count, plural, one {# seat} other {# seats}} is unknown, and left out of nation statistics.',
  assumedVictory:
    'The victory in {count, plural, one {# game} other {# games}} is unknown, and left out of victory statistics.',
  assumedTurns:
    'The turns of {count, plural, one {# game} other {# games}} are unknown, and left out of statistics of length.',
  assumedSeasons: 'Seasons are numbered in order of their first game: {seasons}.',
  assumedIds: 'A name with no id is the player who has that name and an id in other rows: {names}.',
  assumedNameOnly:
    '{count, plural, one {# name has} other {# names have}} no id, and each is a player of that name, whom a moderator can merge later: {names}.',

  // The report
  line: 'line {line}',
  andMore: '…and {isCut, select, true {at least } other {}}{count} more.',
  nothingImported: 'Nothing was imported.',
  nothingWritten: 'Nothing was written.',
  warning: 'Warning: {text}',
  games: '{count, plural, one {# game} other {# games}}',
  ratings: '{count, plural, one {# opening rating} other {# opening ratings}}',
  imported: '{isDryRun, select, true {Would import} other {Imported}} {what}',
  overwriting: ', overwriting {count}',
  alreadyThere: '; {count} already there',
  players: 'The sheet has {count, plural, one {# player} other {# players}}.',
  afterwards:
    'The current season {isDryRun, select, true {would be} other {is}} {season}, and the next game №{number}.',
  undone:
    '{isDryRun, select, true {Would take} other {Took}} back the import of {date}: {removed, plural, one {# game} other {# games}} removed, {restored} put back as before, and {ratings, plural, one {# opening rating} other {# opening ratings}} undone.',
  undoneCorrections:
    '{count, plural, one {# of those games has} other {# of those games have}} been corrected by a moderator.',
  noImport: 'There is no import to take back.',
  undoKeeps: 'Numbers and seasons that have been used since stay.',

  // Discord
  confirmUndo: 'Take the import back',
  importUnderWay: 'An import is under way on this server. Try again when it has ended.',
  keepImport: 'Keep it',
  exported: 'The league’s history. `/sheet import` reads it back.',
  unavailable: 'Discord did not hand the file over. Attach it again.',
  tooLargeForDiscord:
    'That is over the {limit} MiB that the bot handles on Discord. Its operator can do it with `troupe {command} civ`.',
} as const;
