import { inlineCode, type APIEmbed, type APIEmbedField } from 'discord.js';
import { rankIcon } from '../../../../../machines/civ/rules/rating.ts';
import type { LeagueStats, NationStats, Standing } from '../../../../../machines/civ/view/types.ts';
import { column, type Card } from '../../../../platform/discord/card.ts';
import { plain, table } from '../../../../platform/discord/text.ts';
import { formatDuration, type Locale } from '../../../../platform/wording/index.ts';
import { gameWords } from '../../locales/game.ts';
import { nationLabel } from '../../locales/names.ts';
import { seasonTitle, type NamedSeason } from '../../locales/seasons.ts';
import { leagueWords, statsWords } from '../../locales/stats.ts';
import { COLOURS, embedCard } from './embed.ts';
import { bar, dotted, lines, percent, shortName } from './text.ts';

export const LEADERBOARD_ICON = '🏆';

const NAME_WIDTH = 14;
const SPARKS = '▁▂▃▄▅▆▇█';

export function leaderboardEmbed(
  locale: Locale,
  scope: NamedSeason | 'all',
  standings: Standing[],
): APIEmbed {
  const say = leagueWords[locale];
  const rows = standings.map((standing, index) => {
    const { rating, games, wins, rank } = standing;
    const name = shortName(standing, NAME_WIDTH);
    return `${leaderboardRow(index + 1, name, rating, games, wins)} ${rankIcon(rank)}`;
  });
  // The documentation names these columns in English in every language.
  const header = leaderboardRow('#', 'Player', 'Rating', 'Games', 'Wins');
  return {
    title: dotted(`${LEADERBOARD_ICON} ${say('leaderboard')}`, scopeName(locale, scope)),
    color: COLOURS.finished,
    description: rows.length > 0 ? table([header, ...rows]) : say('noStandings'),
  };
}

type Cell = string | number;

function leaderboardRow(place: Cell, name: string, rating: Cell, games: Cell, wins: Cell): string {
  return [right(place, 2), name.padEnd(NAME_WIDTH), right(rating, 6), right(games, 5), right(wins, 4)].join(
    ' ',
  );
}

export function nationsCard(
  locale: Locale,
  scope: NamedSeason | 'all',
  stats: LeagueStats,
  timeZone: string,
): Card {
  const say = leagueWords[locale];
  const title = dotted(`🌍 ${say('nations')}`, scopeName(locale, scope));
  if (stats.games === 0) return embedCard({ title, description: say('noGames') });

  const headings = [say('picks'), say('bans'), statsWords[locale]('winRate')];
  const row = (cells: Cell[]): string =>
    inlineCode(headings.map((heading, at) => right(cells[at] ?? '', heading.length)).join('  '));
  const nationRow = ({ nation, picks, bans, winRate }: NationStats): string =>
    `${row([picks, bans, picks > 0 ? percent(winRate) : '—'])} ${nationLabel(locale, nation)}`;

  const seen = stats.nations.filter(({ picks, bans }) => picks + bans > 0);
  return embedCard({
    title,
    description: lines(row(headings), ...seen.map(nationRow)),
    fields: [
      column(say('weekdays'), weekdayChart(locale, stats.byWeekday)),
      column(say('hours', { timeZone }), hourChart(stats.byHour)),
      ...lengthField(locale, stats),
    ],
    footer: { text: say('gameCount', stats) },
  });
}

function weekdayChart(locale: Locale, counts: number[]): string {
  const most = Math.max(1, ...counts);
  const weekday = new Intl.DateTimeFormat(locale, { weekday: 'short', timeZone: 'UTC' });
  // 2024 began on a Monday.
  return table(
    counts.map((count, day) => `${weekday.format(Date.UTC(2024, 0, day + 1))} ${bar(count / most)} ${count}`),
  );
}

function hourChart(counts: number[]): string {
  const most = Math.max(1, ...counts);
  const sparks = counts.map((count) => SPARKS[Math.ceil((count / most) * (SPARKS.length - 1))]);
  return table([sparks.join(''), '0     6     12    18  23']);
}

function lengthField(locale: Locale, { averageDurationMs, averageTurns }: LeagueStats): APIEmbedField[] {
  const value = dotted(
    averageDurationMs !== null && formatDuration(locale, averageDurationMs / 1000),
    averageTurns !== null && gameWords[locale]('turnCount', { turns: Math.round(averageTurns) }),
  );
  return value ? [{ name: leagueWords[locale]('length'), value }] : [];
}

function scopeName(locale: Locale, scope: NamedSeason | 'all'): string {
  return scope === 'all' ? statsWords[locale]('global') : plain(seasonTitle(locale, scope));
}

function right(cell: Cell, width: number): string {
  return String(cell).padStart(width);
}
