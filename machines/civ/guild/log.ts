/** The log channel: one line for each thing that a server's moderators may have to answer for. */
import type { Effects } from '../../kit/effects.ts';
import type { Received } from '../events.ts';
import type { Change } from '../game/types.ts';
import type { CivProtocol } from '../protocol.ts';
import { personOf, type Person } from '../rules/authority.ts';
import type { GameType, Mode } from '../rules/modes.ts';

export type LogEntry = { by: Person; reason?: string } & (
  | { type: 'imported' | 'importUndone' }
  | { type: 'kicked'; player: Person; mode: Mode; gameType: GameType | null }
  | { type: 'discarded'; mode: Mode; gameType: GameType | null }
  | { type: 'replaced'; player: Person; substitute: Person; number: number }
  | { type: 'cancelled' | 'proposalDeclined' | Change['type']; number: number }
  | { type: 'suspended'; player: Person; days: number }
  | { type: 'pardoned'; player: Person }
  | { type: 'merged'; player: Person; heir: Person }
  | { type: 'seasonStarted' | 'seasonUndone'; season: number; name?: string }
);

export type LogLine = LogEntry & { id: string; atMs: number };

/** Does nothing on a server that has no log channel. */
export function logLine(effects: Effects<CivProtocol>, event: Received<object>, entry: LogEntry): void {
  if (event.view.options.logChannelId === null) return;
  const id = `${event.wallMs}-${event.seed}-${entry.type}`;
  const people = { by: personOf(entry.by), ...('player' in entry && { player: personOf(entry.player) }) };
  effects.deliver(`log/${id}`, { type: 'logLine', line: { ...entry, ...people, id, atMs: event.wallMs } });
}
