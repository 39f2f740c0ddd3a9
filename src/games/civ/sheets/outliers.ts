/** A slip such as game 2480 for 248 would stay with a league for good, so it gets a warning. */
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import type { Findings } from './findings.ts';

interface Measure {
  key: 'farNumber' | 'farSeason' | 'farYear';
  of: (game: GameRecord) => number;
  /** The widest gap between neighbours that passes without a word. */
  gap: number;
  /** Where the league stands, once it has games. */
  present?: (view: LeagueView) => number;
}

const MEASURES: Measure[] = [
  { key: 'farNumber', of: ({ number }) => number, gap: 50, present: ({ lastNumber }) => lastNumber },
  { key: 'farSeason', of: ({ season }) => season, gap: 3, present: ({ season }) => season },
  { key: 'farYear', of: ({ startedMs }) => new Date(startedMs).getUTCFullYear(), gap: 3 },
];

export function warnOfOutliers(
  lines: ReadonlyMap<GameRecord, number>,
  view: LeagueView,
  findings: Findings,
): void {
  for (const { key, of, gap, present } of MEASURES) {
    const points = [...lines].map(([game, line]) => ({ value: of(game), line }));
    const own = present && view.lastNumber > 0 ? present(view) : undefined;
    if (own !== undefined && points.every(({ value }) => value > own)) points.push({ value: own, line: 0 });
    points.sort((a, b) => a.value - b.value);

    for (const [index, above] of points.entries()) {
      const below = points[index - 1];
      if (!below || above.value - below.value <= gap) continue;
      // The side with fewer games is the odd one.
      const [odd, usual] = index * 2 < points.length && below.line > 0 ? [below, above] : [above, below];
      findings.warn(odd.line, (say) => say(key, { value: odd.value, nearest: usual.value }));
    }
  }
}
