/** Questions about a game that its guards, its cards and its page all ask. */
import type { Settings } from '../guild/types.ts';
import { isModerator, type Caller, type Person } from '../rules/authority.ts';
import { PLAY_WINDOW_MS } from '../rules/limits.ts';
import { MODE_LIMITS } from '../rules/modes.ts';
import { NATION_IDS, type NationId } from '../rules/nations.ts';
import type { GameContext, Save, Seat } from './types.ts';

export function seatOf({ seats }: GameContext, playerId: string): Seat | undefined {
  return seats.find(({ id }) => id === playerId);
}

/** Everyone who has played a seat: those who quit it, then whoever has it now. */
export function holdersOf(seat: Pick<Seat, 'id' | 'name' | 'leavers'>): Person[] {
  return [...(seat.leavers ?? []), seat];
}

export function hasHeld({ id, leavers }: Pick<Seat, 'id' | 'leavers'>, playerId: string): boolean {
  return id === playerId || (leavers?.some((leaver) => leaver.id === playerId) ?? false);
}

/** Whether a member who took this player's seat would have had two. A leaver may return to their own. */
export function isInGameBeside({ seats }: GameContext, memberId: string, playerId: string): boolean {
  return seats.some((seat) => (seat.id === playerId ? seat.id === memberId : hasHeld(seat, memberId)));
}

/** The creator, or else the longest seated: until the start, seats are in order of arrival. */
export function hostOf({ seats, creatorId }: GameContext): Seat | undefined {
  return seats.find(({ id }) => id === creatorId) ?? seats[0];
}

export function numberOf({ id, start }: GameContext): number {
  if (!start) throw new RangeError(`Game ${id} has not started, so it has no number`);
  return start.number;
}

/** A game is run by its players and by the server's moderators. */
export function mayManage(game: GameContext, caller: Caller, settings: Settings | undefined): boolean {
  return seatOf(game, caller.id) !== undefined || isModerator(caller, settings);
}

export function removableSaves(
  { saves }: GameContext,
  caller: Caller,
  settings: Settings | undefined,
): Save[] {
  return saves.filter(({ by }) => by.id === caller.id || isModerator(caller, settings));
}

/** Everyone who has ever cancelled it. */
export function cancellerIdsOf({ formerCancellerIds = [], end, result }: GameContext): string[] {
  return end?.by && !result ? [...new Set([...formerCancellerIds, end.by.id])] : formerCancellerIds;
}

export function hasEnoughPlayers({ mode, seats }: GameContext): boolean {
  return seats.length >= MODE_LIMITS[mode].minPlayers;
}

export function canStart(game: GameContext): boolean {
  return hasEnoughPlayers(game) && game.seats.every(({ ready }) => ready);
}

export function seatThatBanned({ seats }: GameContext, nation: NationId): Seat | undefined {
  return seats.find(({ bans }) => bans.includes(nation));
}

export function isBannedIn(game: GameContext, nation: NationId): boolean {
  return game.standingBans.includes(nation) || seatThatBanned(game, nation) !== undefined;
}

export function unbannedNations(game: GameContext): NationId[] {
  return NATION_IDS.filter((nation) => !isBannedIn(game, nation));
}

/** What a seat may pick from, including what others have taken. */
export function offeredNations(game: GameContext, seat: Seat): NationId[] {
  return game.start?.withDraft ? seat.options : unbannedNations(game);
}

/** How a seat's nation goes against the bans or the draft, as one from a save or an amendment may. */
export function irregularity(game: GameContext, seat: Seat): 'banned' | 'undrafted' | undefined {
  if (seat.nation === null) return undefined;
  if (isBannedIn(game, seat.nation)) return 'banned';
  return offeredNations(game, seat).includes(seat.nation) ? undefined : 'undrafted';
}

export function isWithinPlayWindow(startedMs: number, nowMs: number): boolean {
  return nowMs - startedMs < PLAY_WINDOW_MS;
}
