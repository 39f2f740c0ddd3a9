import { defineCatalogue } from '../../../platform/wording/index.ts';

/** Recording a game that was played without the bot. */
export const recordWords = defineCatalogue({
  en: {
    record: 'Record a game',
    lead: 'For a game that was played without the bot. Two players make a Duel, and three to six an FFA game.',
    playerNumber: 'Player {number}',
    nationNumber: 'The nation of player {number}',
    whoHelp: 'Give each player’s name, @name or Discord id.',
    unknownNation: 'Not known',
    date: 'Ended, in {timeZone} time',
    dateHelp: 'Left empty, it ended just now. It is rated in the season of that date.',
    reason: 'A note for its thread',
    moderatorsOnly: 'Only a moderator can record a game.',
  },
  uk: {
    record: 'Записати гру',
    lead: 'Для гри, зіграної без бота. Двоє гравців — це Duel, від трьох до шести — FFA.',
    playerNumber: 'Гравець {number}',
    nationNumber: 'Нація гравця {number}',
    whoHelp: 'Для кожного гравця вкажіть ім’я, @ім’я або Discord ID.',
    unknownNation: 'Невідомо',
    date: 'Кінець гри за часом {timeZone}',
    dateHelp: 'Якщо не вказати, гра завершилася щойно. Її буде зараховано до сезону за цією датою.',
    reason: 'Примітка для треду',
    moderatorsOnly: 'Записати гру може лише модератор.',
  },
});
