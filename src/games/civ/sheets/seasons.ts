/** A sheet's seasons, by number or by name, among the league's own. */
import type { SeasonDetails } from '../../../../machines/civ/guild/types.ts';
import { MAX_SEASONS } from '../../../../machines/civ/rules/limits.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import { readInteger, readName, readWord } from './cells.ts';
import { examples, quote, type Findings } from './findings.ts';
import { nameKey } from './roster.ts';
import type { Row } from './table.ts';
import { answerNamed } from './words.ts';

const SEASON_WORD = /^(?:season|сезон|s)\s*(?=[№#]?\s*\d{1,3}$)|(?<=^\d{1,3})\s*(?:season|сезон)$/i;
/** A year names a season, as do two: 2025/26. */
const YEAR = /^(?:19|20)\d\d/;

export function readSeason(text: string): number | string {
  const rest = text.replace(SEASON_WORD, '');
  const isNumber = !YEAR.test(rest) && !/\p{L}/u.test(rest.replace(/e\+/i, ''));
  return isNumber ? readInteger('season', rest, 1, MAX_SEASONS) : readName(text);
}

export interface SeasonPlan {
  details: SeasonDetails[];
  /** At least this one is current afterwards. */
  current: number;
}

/** What an export says of its numbered seasons, in the rows of their games. */
export function readSeasonDetails(rows: readonly Row[], findings: Findings): SeasonPlan {
  const details = new Map<number, SeasonDetails>();
  let current = 1;
  for (const { line, cells } of rows) {
    const { season, season_name: name, steep_losses: steep, current_season: latest } = cells;
    findings.attempt(line, () => {
      if (latest) current = Math.max(current, readInteger('current_season', latest, 1, MAX_SEASONS));
      const number = season && (name || steep) ? readSeason(season) : undefined;
      if (typeof number !== 'number') return;
      details.set(number, {
        ...details.get(number),
        number,
        ...(name && { name: readName(name) }),
        ...(steep && { steepLosses: readWord('steep_losses', steep, answerNamed, ['yes', 'no']) === 'yes' }),
      });
    });
  }
  return { details: [...details.values()], current };
}

/**
 * A name that the league knows is that season. New names follow the league's seasons in order of their first game,
 * beginning with the current one if that is still blank. Returns the numbers by `nameKey`.
 */
export function numberSeasons(
  games: readonly { line: number; season: number | string | undefined; startedMs: number }[],
  view: LeagueView,
  findings: Findings,
): Map<string, SeasonDetails> {
  const named = games
    .flatMap(({ line, season, startedMs }) =>
      typeof season === 'string' ? [{ line, name: season, startedMs }] : [],
    )
    .toSorted((a, b) => a.startedMs - b.startedMs || a.line - b.line);
  const [first] = named;
  if (!first) return new Map();
  if (games.some(({ season }) => typeof season === 'number'))
    findings.fatal(first.line, (say) => say('mixedSeasons', { text: quote(first.name) }));

  const has = (filter: Parameters<LeagueView['games']>[0]): boolean => view.games(filter).total > 0;
  const isCurrentBlank = !view.seasons.at(-1)?.name && !has({ season: view.season });
  let next = isCurrentBlank ? view.season : view.season + 1;

  const seasons = new Map<string, SeasonDetails>();
  for (const { line, name, startedMs } of named) {
    const key = nameKey(name);
    if (seasons.has(key)) continue;
    const known = view.seasons.findLast((season) => nameKey(season.name ?? '') === key);
    const number = known?.number ?? next++;
    seasons.set(key, { number, name: known?.name ?? name });
    const text = quote(name);
    if (number > MAX_SEASONS)
      findings.fatal(line, (say) => say('tooManySeasons', { text, number, limit: MAX_SEASONS }));
    if (!known && has({ startedSinceMs: startedMs + 1, season: view.season }))
      findings.error(line, (say) => say('seasonTooEarly', { text }));
  }
  const listed = [...seasons.values()].map(({ number, name = '' }) => `${quote(name)} — ${number}`);
  findings.assume((say) => say('assumedSeasons', { seasons: examples(listed) }));
  return seasons;
}
