/** Who played which civilization of a save. A match is certain or it is not made. */
import type { SaveMatch, SaveSeat } from '../game/types.ts';
import { nationOfKey } from './nations.ts';

export interface Candidate {
  id: string;
  steamId: string | null;
  names: string[];
}

type Evidence = (seat: SaveSeat, player: Candidate) => boolean;

const sameSteamId: Evidence = (seat, player) => seat.steamId !== null && seat.steamId === player.steamId;

const sameNickname: Evidence = ({ nickname, steamId }, player) => {
  const isOtherAccount = steamId !== null && player.steamId !== null && steamId !== player.steamId;
  return (
    nickname !== null && !isOtherAccount && player.names.some((name) => folded(name) === folded(nickname))
  );
};

function folded(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

/** What players confirmed of an `earlier` save holds for the seats that have not changed since. */
export function matchSeats(
  seats: readonly SaveSeat[],
  players: readonly Candidate[],
  earlier: readonly SaveMatch[],
): SaveMatch[] {
  const wasConfirmed: Evidence = (seat, player) =>
    earlier.some(
      (old) => old.matchedBy === 'confirmation' && old.playerId === player.id && isSameSeat(old, seat),
    );
  const unmatched = seats.map(({ seat, civ, nickname, steamId }): SaveMatch => ({
    seat,
    civ,
    nickname,
    steamId,
    nation: nationOfKey(civ) ?? null,
    playerId: null,
    matchedBy: null,
  }));
  const confirmed = matchBy('confirmation', wasConfirmed, unmatched, players);
  return matchBy('nickname', sameNickname, matchBy('steamId', sameSteamId, confirmed, players), players);
}

function isSameSeat(a: SaveSeat, b: SaveSeat): boolean {
  return a.seat === b.seat && a.civ === b.civ && a.nickname === b.nickname && a.steamId === b.steamId;
}

/** Pairs a seat with a player where the evidence fits no other seat and no other player still free. */
function matchBy(
  matchedBy: SaveMatch['matchedBy'],
  fits: Evidence,
  seats: readonly SaveMatch[],
  players: readonly Candidate[],
): SaveMatch[] {
  const freeSeats = seats.filter(({ playerId }) => playerId === null);
  const freePlayers = players.filter(({ id }) => seats.every(({ playerId }) => playerId !== id));
  return seats.map((seat) => {
    const [player, rival] = freePlayers.filter((candidate) => fits(seat, candidate));
    if (seat.playerId !== null || !player || rival) return seat;
    const isSoleSeat = freeSeats.every((other) => other === seat || !fits(other, player));
    return isSoleSeat ? { ...seat, playerId: player.id, matchedBy } : seat;
  });
}
