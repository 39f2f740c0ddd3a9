/**
 * Running clocks overtake stopped ones, so there is no lasting order to maintain. Characters are kept
 * by level instead, and a question sorts only the levels that its answer comes from.
 */
import type { PlayerId } from '../character.ts';
import type { Roster } from './roster.ts';
import type { RankingQuery } from './view.ts';

/** More than any id, and small enough that a wait in seconds times this is still exact. */
const ID_SPAN = 2 ** 21;

/** The wait and the id in one number, since a packed list of numbers sorts fast. */
function sortKey(roster: Roster, id: PlayerId, nowMs: number): number {
  return roster.secondsLeft(id, nowMs) * ID_SPAN + id;
}

function levelsFromTop(roster: Roster): number[] {
  return roster.byLevel.keys().sort((one, other) => other - one);
}

function sortedKeys(roster: Roster, level: number, nowMs: number): Float64Array {
  return new Float64Array(roster.byLevel.get(level)).map((id) => sortKey(roster, id, nowMs)).sort();
}

export function standings(roster: Roster, nowMs: number): PlayerId[] {
  const ids: PlayerId[] = [];
  for (const level of levelsFromTop(roster))
    for (const key of sortedKeys(roster, level, nowMs)) ids.push(key % ID_SPAN);
  return ids;
}

export interface Places {
  total: number;
  places: { id: PlayerId; rank: number }[];
}

export function rank(roster: Roster, { nowMs, offset = 0, limit, search }: RankingQuery): Places {
  const found = search ? roster.search(search) : undefined;
  const matches = (id: PlayerId): boolean => !found || found[id] === 1;
  const places: Places['places'] = [];
  let total = 0;
  let above = 0;

  for (const level of levelsFromTop(roster)) {
    const peers = roster.byLevel.get(level);
    const count = found ? peers.filter(matches).length : peers.length;
    if (count > 0 && total + count > offset && places.length < limit) {
      const keys = sortedKeys(roster, level, nowMs);
      let toSkip = offset - total;
      for (let place = 0; place < keys.length && places.length < limit; place++) {
        const id = (keys[place] ?? 0) % ID_SPAN;
        if (matches(id) && toSkip-- <= 0) places.push({ id, rank: above + place + 1 });
      }
    }
    total += count;
    above += peers.length;
  }
  return { total, places };
}

export function rankOf(roster: Roster, id: PlayerId, nowMs: number): number | undefined {
  const entry = roster.get(id);
  if (!entry || entry.presence === 'deleted') return undefined;
  const own = sortKey(roster, id, nowMs);
  const ahead = roster.byLevel.get(entry.level).filter((peer) => sortKey(roster, peer, nowMs) < own).length;
  return levelsFromTop(roster)
    .filter((level) => level > entry.level)
    .reduce((count, level) => count + roster.byLevel.get(level).length, ahead + 1);
}
