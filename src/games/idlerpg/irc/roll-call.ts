import { playerAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { isRecognised, maskOf, type Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Letter } from '../../../../machines/kit/protocol.ts';

/**
 * The letters that bring the realm into line with who is in the channel. Those who never left need none,
 * so the bot's return costs a large realm next to no turns.
 */
export function reconcile(view: RealmView, members: Identity[]): Letter<IdleRpg>[] {
  const present = new Set<number>();
  const others = members.filter((member) => {
    const entry = view.byNick(member.nick);
    return !(entry && isPlayedBy(entry, member) && present.add(entry.id));
  });
  const othersByMask = new Map(others.map((member) => [maskOf(member), member]));

  const letters: Letter<IdleRpg>[] = [];
  for (const id of view.online()) {
    const entry = present.has(id) ? undefined : view.entry(id);
    if (!entry || entry.npc) continue;
    const respelt = entry.identity && othersByMask.get(maskOf(entry.identity));
    if (respelt && isPlayedBy(entry, respelt)) {
      othersByMask.delete(maskOf(respelt));
      letters.push({ to: playerAt(id), event: { type: 'joined', identity: respelt } });
    } else {
      letters.push({ to: playerAt(id), event: { type: 'absent' } });
    }
  }
  for (const identity of othersByMask.values()) {
    const entry = view.awaiting(identity);
    if (entry) letters.push({ to: playerAt(entry.id), event: { type: 'joined', identity } });
  }
  return letters;
}

export function isPlayedBy({ identity }: Entry, visitor: Identity): boolean {
  if (!identity) return false;
  // The usual case, without folding 200,000 masks at the start of a large realm.
  const isIdentical = identity.nick === visitor.nick && identity.host === visitor.host && !identity.account;
  return isIdentical || isRecognised(identity, visitor);
}
