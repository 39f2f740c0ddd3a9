/** Compares a sheet with the league as it is, so that an import writes what is missing and nothing else. */
import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import type { SeasonDetails } from '../../../../machines/civ/guild/types.ts';
import type { MemberRecord } from '../../../../machines/civ/member/types.ts';
import { hasAccount } from '../../../../machines/civ/rules/authority.ts';
import { gameRecordOf } from '../../../../machines/civ/view/summary.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import { quote, type Findings } from './findings.ts';
import type { SheetGame } from './history.ts';
import { isSameGame, numberGames } from './numbering.ts';
import { warnOfOutliers } from './outliers.ts';
import { nameKey } from './roster.ts';
import { numberSeasons, type SeasonPlan } from './seasons.ts';
import type { SheetStanding } from './standings.ts';

export interface Sheet {
  /** The same for the same file. */
  source: string;
  games: SheetGame[];
  standings: SheetStanding[];
  seasons: SeasonPlan;
}

export interface Tally {
  added: number;
  replaced: number;
  unchanged: number;
}

export interface Plan {
  tallies: Record<'games' | 'ratings', Tally>;
  players: number;
  /** The league's current season and last game number once the import is done. */
  season: number;
  lastNumber: number;
  seasonDetails: SeasonDetails[];
  games: GameRecord[];
  members: MemberRecord[];
}

interface Planner {
  view: LeagueView;
  overwrite: boolean;
  /** Gets what stands in the way, as errors. */
  findings: Findings;
}

export function planImport(sheet: Sheet, planner: Planner): Plan {
  const { view, findings } = planner;
  const seasons = numberSeasons(sheet.games, view, findings);
  const { tally, records, changed } = planGames(sheet, seasons, planner);
  const ratings = planRatings(sheet.standings, planner);

  const members = membersOf(records);
  for (const { id, name, seasons: opened, opening } of ratings.members) {
    members.set(id, { id, name, seasons: [...(members.get(id)?.seasons ?? []), ...opened], opening });
  }
  const news = [...members.values()].filter((member) => isNews(member, view));
  warnOfNamesakes(news, planner);

  const used = [...records.map(({ season }) => season), ...sheet.standings.map(({ season = 1 }) => season)];
  return {
    tallies: { games: tally, ratings: ratings.tally },
    players: new Set([...members.keys(), ...sheet.standings.map(({ id }) => id)]).size,
    season: highest(used, Math.max(view.season, sheet.seasons.current)),
    lastNumber: highest(
      records.map(({ number }) => number),
      view.lastNumber,
    ),
    seasonDetails: [...sheet.seasons.details, ...seasons.values()].filter((details) => {
      const stored = view.seasons[details.number - 1];
      return !isDeepStrictEqual(stored, { ...stored, ...details });
    }),
    games: changed,
    members: news,
  };
}

function highest(numbers: number[], least: number): number {
  return numbers.reduce((one, other) => Math.max(one, other), least);
}

function planGames(
  { games, source }: Sheet,
  seasons: ReadonlyMap<string, SeasonDetails>,
  { view, overwrite, findings }: Planner,
): { tally: Tally; records: GameRecord[]; changed: GameRecord[] } {
  // An interrupted import has already set its numbers aside.
  const { lastNumber } = view.lastImport?.source === source ? view.lastImport.before : view;
  const numbers = numberGames(games, view, lastNumber, findings);
  const tally = { added: 0, replaced: 0, unchanged: 0 };
  const lines = new Map<GameRecord, number>();
  const changed: GameRecord[] = [];

  for (const game of games) {
    const { line, number = numbers.get(game) ?? 0, season: given, ...contents } = game;
    const existing = view.summary(number);
    const season = typeof given === 'string' ? seasons.get(nameKey(given))?.number : given;
    const record = { ...contents, number, season: season ?? existing?.season ?? view.season };
    const stored = existing && gameRecordOf(existing);
    lines.set(record, line);

    if (stored?.season === record.season && isSameGame(stored, record)) {
      tally.unchanged++;
    } else if (!existing || (stored && overwrite)) {
      tally[existing ? 'replaced' : 'added']++;
      changed.push(record);
    } else {
      const difference = numbers.has(game) ? 'similarGame' : 'differentGame';
      findings.error(line, (say) => say(stored ? difference : 'gameInPlay', { number }));
    }
  }
  if (changed.length > 0) warnOfOutliers(lines, view, findings);
  const byNumber = (a: GameRecord, b: GameRecord): number => a.number - b.number;
  return { tally, records: [...lines.keys()].toSorted(byNumber), changed: changed.toSorted(byNumber) };
}

function planRatings(
  standings: readonly SheetStanding[],
  { view, overwrite, findings }: Planner,
): { tally: Tally; members: MemberRecord[] } {
  const tally = { added: 0, replaced: 0, unchanged: 0 };
  const members: MemberRecord[] = [];
  const ratings = new Map(
    [...new Set(standings.map(({ season = view.season }) => season))].map((season) => [
      season,
      new Map(view.standings(season).map(({ id, rating }) => [id, rating])),
    ]),
  );
  for (const { line, id, name, season = view.season, ...figures } of standings) {
    const opening = { season, ...figures };
    const stored = view.member(id)?.opening;
    const current = ratings.get(season)?.get(id);
    const about = { name: quote(name), rating: figures.rating };
    if (isDeepStrictEqual(stored, opening)) {
      tally.unchanged++;
    } else if (current !== undefined && !overwrite) {
      findings.error(line, (say) => say('alreadyRated', { ...about, current }));
    } else if (stored && !overwrite) {
      findings.error(line, (say) => say('alreadyOpened', { ...about, season: stored.season }));
    } else {
      tally[stored || current !== undefined ? 'replaced' : 'added']++;
      members.push({ id, name, seasons: [season], opening });
    }
  }
  return { tally, members };
}

/** Each player under their latest name. Teams games count for nothing, not even for a position in the season. */
function membersOf(games: readonly GameRecord[]): Map<string, MemberRecord> {
  const members = new Map<string, MemberRecord>();
  for (const { seats, season, mode } of games) {
    for (const { id, name } of seats) {
      const seasons = members.get(id)?.seasons ?? [];
      if (mode !== 'Teams' && !seasons.includes(season)) seasons.push(season);
      members.set(id, { id, name, seasons });
    }
  }
  return members;
}

function isNews({ id, seasons, opening }: MemberRecord, view: LeagueView): boolean {
  const member = view.member(id);
  return !member || opening !== undefined || seasons.some((season) => !member.seasons.includes(season));
}

/** A name is never taken for a member's, since anyone can bear it. */
function warnOfNamesakes(members: readonly MemberRecord[], { view, findings }: Planner): void {
  const taken = new Set(
    view.findMembers('', Infinity).flatMap(({ id, name }) => (hasAccount(id) ? nameKey(name) : [])),
  );
  for (const { id, name } of members) {
    if (!hasAccount(id) && taken.has(nameKey(name)))
      findings.warn(0, (say) => say('namesake', { name: quote(name) }));
  }
}
