import { defineCatalogue, type Translation } from '../../../../platform/wording/catalogue.ts';

const en = {
  league: 'Civilization V league',
  leagueGames: '{games, plural, =0 {No games yet} one {# game on record} other {# games on record}}',
  leagues: 'Civilization V leagues',
  leagueCount: '{leagues, plural, one {# league} other {# leagues}} in all, the busiest first.',
  moreLeagues: 'More leagues',
  games: 'Games',
  leaderboard: 'Leaderboard',
  nations: 'Nations',
} as const;

const uk: Translation<typeof en> = {
  league: 'Ліга Civilization V',
  leagueGames:
    '{games, plural, =0 {Ігор ще немає} one {# гра в літописі} few {# гри в літописі} other {# ігор у літописі}}',
  leagues: 'Ліги Civilization V',
  leagueCount: 'Усього {leagues, plural, one {# ліга} few {# ліги} other {# ліг}}; найактивніші — першими.',
  moreLeagues: 'Інші ліги',
  games: 'Ігри',
  leaderboard: 'Лідери',
  nations: 'Нації',
};

export const homeText = defineCatalogue({ en, uk });
