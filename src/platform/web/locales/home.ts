import { defineCatalogue, type Translation } from '../../wording/catalogue.ts';

const en = {
  title: 'Now playing',
  lead: 'Games that live in chat, and carry on while you are away. Here is how everyone is doing.',
  idlerpgLead: 'Join the channel and do nothing. The quietest hero wins.',
  league: 'Civilization V league',
  leagueGames: '{games, plural, =0 {No games yet} one {# game on record} other {# games on record}}',
  games: 'Games',
  leaderboard: 'Leaderboard',
  nations: 'Nations',
  trial: 'Play the trial',
  nothing: 'The stage is empty',
  nothingYet: 'No realm runs here, and no league has turned its pages on.',
} as const;

const uk: Translation<typeof en> = {
  title: 'Зараз на сцені',
  lead: 'Ігри, що живуть у чаті й тривають, поки тебе немає. Тут видно, як у кого справи.',
  idlerpgLead: 'Зайди в канал і нічого не роби. Перемагає найтихіший герой.',
  league: 'Ліга Civilization V',
  leagueGames:
    '{games, plural, =0 {Ігор ще немає} one {# гра в літописі} few {# гри в літописі} other {# ігор у літописі}}',
  games: 'Ігри',
  leaderboard: 'Лідери',
  nations: 'Нації',
  trial: 'Спробувати',
  nothing: 'Сцена порожня',
  nothingYet: 'Тут немає жодного світу IdleRPG, і жодна ліга не ввімкнула своїх сторінок.',
};

export const homeText = defineCatalogue({ en, uk });
