import { playerAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { isRecognised, maskOf, type Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import { isLive, type PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Letter } from '../../../../machines/kit/protocol.ts';

/**
 * The letters that bring a place's seats into line with who is there. Those who never left need none,
 * so the bot's return costs a large realm next to no turns.
 */
export function reconcile(view: RealmView, place: PlaceId, members: Identity[]): Letter<IdleRpg>[] {
  const letters: Letter<IdleRpg>[] = [];
  const present = new Set<number>();
  const greet = (id: number, identity: Identity): void => {
    present.add(id);
    letters.push({ to: playerAt(id), event: { type: 'joined', place, identity } });
  };
  // A seat that looks live may have yet to hear that its place was lost.
  const isViewBehind = view.isBroadcasting();
  const others = members.filter((member) => {
    const entry = view.byNick(member.nick, place);
    if (!entry || !isPlayedBy(entry, place, member)) return true;
    if (isViewBehind) greet(entry.id, member);
    else present.add(entry.id);
    return false;
  });

  const missing = [...view.seated(place, 'live'), ...view.seated(place, 'suspended')]
    .filter((id) => !present.has(id))
    .flatMap((id) => view.entry(id) ?? []);
  const unclaimed = new Set(others);
  // By mask first, so that an account with several nicks gets each character back under its own.
  for (const keyOf of [maskOf, accountOf]) {
    const byKey = new Map(Array.from(unclaimed, (member) => [keyOf(member), member]));
    for (const entry of missing) {
      const seat = entry.seats?.[place];
      const member = seat && !present.has(entry.id) ? byKey.get(keyOf(seat)) : undefined;
      if (member && isPlayedBy(entry, place, member) && unclaimed.delete(member)) greet(entry.id, member);
    }
  }
  // These go first, to free nicks that have passed to others. One who is here under a new nick loses nothing by it.
  const departures = missing
    .filter(({ id, seats }) => !present.has(id) || isLive(seats?.[place]))
    .map(({ id }): Letter<IdleRpg> => ({
      to: playerAt(id),
      event: { type: present.has(id) ? 'placeLost' : 'absent', place },
    }));
  for (const member of unclaimed) {
    const entry = view.awaiting(member, place);
    if (entry && !present.has(entry.id)) greet(entry.id, member);
  }
  return [...departures, ...letters];
}

export function isPlayedBy({ seats }: Entry, place: PlaceId, visitor: Identity): boolean {
  const seat = seats?.[place];
  return seat !== undefined && isRecognised(seat, visitor);
}

function accountOf(identity: Identity): string {
  return identity.account?.toLowerCase() ?? maskOf(identity);
}
