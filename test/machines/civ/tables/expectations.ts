/** What many rows expect. Limits and times are written out, so that a wrong constant fails a row. */
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import type { Row, Table } from '../../../support/transitions.ts';
import { START_WALL_MS } from '../../../support/walk.ts';
import { HOUR_MS, MINUTE_MS } from '../cast.ts';
import { post } from './moves.ts';

export type LeagueRow = Row<CivProtocol>;
export type LeagueTable = Table<CivProtocol>;

export const drawn = { delivers: { type: 'game', gameId: 'g' } };
export const leaderboardDrawn = { delivers: 'leaderboard' };

export const ratingsChanged = (sinceMs = START_WALL_MS) => ({
  to: 'redraw/main',
  type: 'ratingsChanged',
  sinceMs,
});
export const refused = (reason: string, details = {}) => ({ tells: { type: 'refused', reason, ...details } });
export const named = ({ id, name }: Person) => ({ id, name });
export const removed = (messageId: string) => ({ type: 'removePost', post: post(messageId) });
export const notice = (type: string, details = {}) => ({
  to: 'posts/g',
  type: 'queueNotice',
  notice: { type, ...details },
});
export const voteEnded = (outcome: string, by: Person) => notice('voteEnded', { outcome, by: named(by) });
export const tally = (on: string, agreed: Person[], objected: Person[] = []) => ({
  vote: { on, agreed: agreed.map(({ name }) => name), objected: objected.map(({ name }) => name) },
});
export const opened = (on: string, by: Person) => ({
  ...drawn,
  ...tally(on, [by]),
  tells: 'voteOpened',
  timers: { aDay: 24 * HOUR_MS },
});
/** The vote is over, and the game is in play as before. */
export const dropped = (outcome: string, by: Person) => ({
  to: 'playing',
  expect: { ...drawn, vote: undefined, sends: voteEnded(outcome, by) },
});
export const logged = (type: string, by: Person, details = {}) => ({
  type: 'logLine',
  line: { type, by: named(by), ...details },
});
export const enrolled = ({ id, name }: Person, season = 1) => ({
  to: `member/${id}`,
  type: 'enrolled',
  name,
  season,
});
export const signedUp = (player: Person) => [
  { to: `member/${player.id}`, type: 'seen', name: player.name },
  enrolled(player),
];

/** Presses on a gathering. Each that leaves it open, even a refused one, restarts its three hours. */
export function presses(rows: LeagueRow[]): LeagueRow[] {
  return rows.map((row) =>
    row.to
      ? row
      : { afterMs: MINUTE_MS, ...row, expect: { timers: { abandoned: 3 * HOUR_MS }, ...row.expect } },
  );
}
