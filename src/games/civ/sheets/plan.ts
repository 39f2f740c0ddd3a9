/** Compares a sheet with the league as it is, so that an import writes what is missing and nothing else. */
import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import type { MemberRecord } from '../../../../machines/civ/member/types.ts';
import { gameRecordOf } from '../../../../machines/civ/view/summary.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import { quote } from './findings.ts';
import type { SheetGame } from './history.ts';
import type { SheetStanding } from './standings.ts';

export interface Plan {
  subject: 'games' | 'ratings';
  added: number;
  replaced: number;
  unchanged: number;
  players: number;
  /** The league's current season and last game number once the import is done. */
  season: number;
  lastNumber: number;
  games: GameRecord[];
  members: MemberRecord[];
  /** What stands in the way. Nothing is written unless this is empty. */
  conflicts: { line: number; text: string }[];
}

function emptyPlan(subject: Plan['subject'], { season, lastNumber }: LeagueView): Plan {
  return {
    subject,
    added: 0,
    replaced: 0,
    unchanged: 0,
    players: 0,
    season,
    lastNumber,
    games: [],
    members: [],
    conflicts: [],
  };
}

export function planHistory(sheet: readonly SheetGame[], view: LeagueView, overwrite: boolean): Plan {
  const plan = emptyPlan('games', view);
  const records: GameRecord[] = [];
  for (const { line, ...game } of sheet) {
    const existing = view.summary(game.number);
    const record = { ...game, season: game.season ?? existing?.season ?? view.season };
    const stored = existing && gameRecordOf(existing);
    records.push(record);
    plan.season = Math.max(plan.season, record.season);
    plan.lastNumber = Math.max(plan.lastNumber, record.number);

    if (stored && isSameGame(stored, record)) {
      plan.unchanged++;
    } else if (!existing || (stored && overwrite)) {
      plan[existing ? 'replaced' : 'added']++;
      plan.games.push(record);
    } else {
      const why = stored ? 'already has a different game' : 'is still playing game';
      const remedy = stored
        ? 'Renumber it, or give --overwrite to replace that one.'
        : 'Give this one another number.';
      plan.conflicts.push({ line, text: `the server ${why} ${game.number}. ${remedy}` });
    }
  }
  const members = membersOf(records);
  return { ...plan, players: members.length, members: members.filter((member) => isNews(member, view)) };
}

/** Sorting a sheet by another column changes the order of the seats, and not the game. */
function isSameGame(...games: [GameRecord, GameRecord]): boolean {
  const [one, other] = games.map(({ seats, result, ...rest }) => ({
    ...rest,
    seats: seats.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    result: result && { ...result, winnerIds: result.winnerIds.toSorted() },
  }));
  return isDeepStrictEqual(one, other);
}

/** Each player under their latest name. Teams games count for nothing, not even for a position in the season. */
function membersOf(games: readonly GameRecord[]): MemberRecord[] {
  const members = new Map<string, MemberRecord>();
  for (const { seats, season, mode } of games) {
    for (const { id, name } of seats) {
      const seasons = members.get(id)?.seasons ?? [];
      if (mode !== 'Teams' && !seasons.includes(season)) seasons.push(season);
      members.set(id, { id, name, seasons });
    }
  }
  return [...members.values()];
}

function isNews({ id, seasons }: MemberRecord, view: LeagueView): boolean {
  const member = view.member(id);
  return !member || seasons.some((season) => !member.seasons.includes(season));
}

export function planStandings(sheet: readonly SheetStanding[], view: LeagueView, overwrite: boolean): Plan {
  const plan = emptyPlan('ratings', view);
  const { season } = view;
  const current = new Map(view.standings(season).map(({ id, rating }) => [id, rating]));
  for (const { line, id, name, ...figures } of sheet) {
    const opening = { season, ...figures };
    const stored = view.member(id)?.opening;
    const isRated = current.has(id) || Boolean(stored);
    if (isDeepStrictEqual(stored, opening)) {
      plan.unchanged++;
    } else if (isRated && !overwrite) {
      const what = current.has(id)
        ? `is already rated ${current.get(id)} this season`
        : `has an opening rating in season ${stored?.season}`;
      plan.conflicts.push({
        line,
        text: `${quote(name)} ${what}. Give --overwrite to open this season at ${figures.rating} instead.`,
      });
    } else {
      plan[isRated ? 'replaced' : 'added']++;
      plan.members.push({ id, name, seasons: [season], opening });
    }
  }
  return { ...plan, players: sheet.length };
}
