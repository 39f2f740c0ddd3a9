import { expect } from 'vitest';
import type { IdleRpg } from '../../../machines/idlerpg/protocol.ts';
import { deadlineMs } from '../../../machines/idlerpg/rules/clock.ts';
import { livePlaces } from '../../../machines/idlerpg/rules/seats.ts';
import type { WorldState } from '../../support/walk.ts';

export function checkRealm(
  { view, actor, addresses, facts }: WorldState<IdleRpg>,
  before: WorldState<IdleRpg>,
) {
  for (const address of addresses.filter((known) => known.startsWith('player/'))) {
    const { context, timers } = actor(address)!;
    const { presence } = view.entry(context.id)!;
    const isOnline = presence === 'online';
    expect(context.clock.leftMs, 'a clock is never negative').toBeGreaterThanOrEqual(0);
    expect('sinceMs' in context.clock, 'a clock runs exactly while online').toBe(isOnline);
    expect('loginMs' in context, 'a login lasts through a split and no further').toBe(
      isOnline || presence === 'split',
    );
    expect(view.online().includes(context.id), 'the view knows who is online').toBe(isOnline);
    const places = livePlaces(context.seats);
    if (!context.npc) expect(places.length > 0, 'a clock runs exactly while a seat is live').toBe(isOnline);
    if (!isOnline) continue;
    expect(Object.values(timers), 'the timer follows the clock').toMatchObject([
      { dueMs: deadlineMs(context.clock) },
    ]);
    for (const place of places)
      expect(view.byNick(context.seats[place].nick, place)?.id, 'one nick plays one character').toBe(
        context.id,
      );
  }
  for (const { id } of view.quest?.party ?? [])
    expect(['online', 'split']).toContain(view.entry(id)?.presence);
  if (facts.length === 1 && facts[0]!.type === 'refused') {
    expect(addresses.map(actor), 'a refusal changes nothing').toEqual(addresses.map(before.actor));
  }
}
