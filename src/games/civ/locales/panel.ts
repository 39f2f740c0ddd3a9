import { defineCatalogue } from '../../../platform/wording/index.ts';

export const panelWords = defineCatalogue({
  en: {
    title: 'Civilization V league',
    invitation: 'Choose a mode to gather players for a new game.',
    ffa: 'Free-for-all\n{minPlayers}–{maxPlayers} players · {bansEach} bans each\nRated',
    duel: 'One on one\n{maxPlayers} players · {bansEach} bans each\nUnrated',
    information: 'Information',
    playerStats: 'Player statistics',
    chooseType: 'Choose a game type',
    created: 'Your gathering is open in {channel}.',
    howItGoes: 'How a game goes',
    steps:
      '1. **Gather.** Create a game on the panel. Players join, ban nations and press Ready.\n' +
      '2. **Start.** A draft deals each player three nations. Without one, any unbanned nation will do.\n' +
      '3. **Play.** Pick nations and share the lobby in the game’s thread.\n' +
      '4. **Finish.** `/game finish` records the result, and FFA changes ratings.',
    types: 'Game modifications',
    Vanilla: 'Civilization V as it comes, with no mods.',
    Patch: 'the Tournament Patch, balanced for multiplayer.',
    KEK: 'a multiplayer mod that installs as DLC.',
    LEK: 'Lekmod, found only in old games.',
    readAbout: 'Read about {type}',
  },
  uk: {
    title: 'Ліга Civilization V',
    invitation: 'Оберіть режим, щоб зібрати гравців на нову гру.',
    ffa: 'Кожен проти кожного\n{minPlayers}–{maxPlayers} гравців · по {bansEach} бани\nЗмінює рейтинг',
    duel: 'Один на один\n{maxPlayers} гравці · по {bansEach} бани\nБез рейтингу',
    information: 'Інформація',
    playerStats: 'Статистика гравця',
    chooseType: 'Оберіть тип гри',
    created: 'Ваш збір відкрито в каналі {channel}.',
    howItGoes: 'Як проходить гра',
    steps:
      '1. **Збір.** Створіть гру на панелі. Гравці записуються, банять нації й натискають «Готовий».\n' +
      '2. **Старт.** Драфт дає кожному три нації на вибір. Без драфту можна взяти будь-яку незабанену.\n' +
      '3. **Гра.** Оберіть нації й поділіться лобі в треді гри.\n' +
      '4. **Результат.** Його записує `/гра завершити`, а FFA ще й змінює рейтинг.',
    types: 'Модифікації гри',
    Vanilla: 'звичайна Civilization V без модифікацій.',
    Patch: 'Tournament Patch, збалансований для мережевої гри.',
    KEK: 'мод для мережевої гри, що встановлюється як DLC.',
    LEK: 'Lekmod, трапляється лише в давніх іграх.',
    readAbout: 'Читати про {type}',
  },
});
