/** Whose character a visitor is. */
import { isRecognised, maskOf, type Identity } from '../rules/identity.ts';
import { isAwaited, isInterrupted, isLive, type PlaceId } from '../rules/seats.ts';
import type { Roster } from './roster.ts';
import type { Entry } from './view.ts';

export function lastPlayedBy(roster: Roster, account: string | undefined, place: PlaceId): Entry | undefined {
  if (account === undefined) return undefined;
  const playedWallMs = ({ seats, seenWallMs }: Entry): number =>
    isLive(seats?.[place]) ? Number.MAX_SAFE_INTEGER : (seats?.[place]?.leftWallMs ?? seenWallMs);
  return roster
    .seating(place)
    .byAccount.get(account.toLowerCase())
    .flatMap((id) => roster.get(id) ?? [])
    .sort((one, other) => playedWallMs(other) - playedWallMs(one))[0];
}

/** An account may play under several nicks at once, so each of them that was cut off gets its own character back. */
export function awaiting(roster: Roster, visitor: Identity, place: PlaceId): Entry | undefined {
  const byMask = roster.latest(roster.seating(place).awaitedByMask.get(maskOf(visitor)), ({ seats }) => {
    const seat = seats?.[place];
    return seat !== undefined && isRecognised(seat, visitor);
  });
  const byAccount = lastPlayedBy(roster, visitor.account, place);
  const seat = byAccount?.seats?.[place];
  if (isInterrupted(byMask?.seats?.[place]) || !seat?.vacant) return byMask;
  if (isAwaited(seat)) return byAccount;
  // A LOGOUT must not wake the account's older characters.
  return byMask?.seats?.[place]?.account === undefined ? byMask : undefined;
}

export function resembling(roster: Roster, { nick, account }: Identity, place: PlaceId): Entry | undefined {
  const id = roster.seating(place).byFormerNick.get(nick.toLowerCase()) ?? roster.byName.get(nick);
  return lastPlayedBy(roster, account, place) ?? roster.get(id);
}
