/** Admin commands that have passed the realm's guards. */
import { assertEvent } from 'xstate';
import { OPERATOR, type Order, type PlayerEvent } from '../events.ts';
import { FATE, playerAt, REALM } from '../protocol.ts';
import { DAY_SECONDS } from '../rules/book.ts';
import type { Entry, RealmView } from '../view/view.ts';
import { act } from './scene.ts';

type PersonalOrder = Extract<Order, { name: string }>;

export function targetOf(order: PersonalOrder, view: RealmView): Entry | undefined {
  return order.type === 'undel' ? view.deleted(order.name) : view.byName(order.name);
}

function letterFor(order: PersonalOrder, by: string, secret: string | undefined): PlayerEvent {
  switch (order.type) {
    case 'push':
      return { type: 'pushed', by, seconds: order.seconds };
    case 'del':
      return { type: 'delete' };
    case 'undel':
      return { type: 'undelete' };
    case 'chpass':
      return { type: 'amend', changes: {}, secret };
    case 'chuser':
      return { type: 'amend', changes: { name: order.newName } };
    case 'chclass':
      return { type: 'amend', changes: { class: order.class } };
    case 'mkadmin':
    case 'deladmin':
      return { type: 'amend', changes: { admin: order.type === 'mkadmin' } };
  }
}

function countUnseen(view: RealmView, sinceWallMs: number): number {
  let count = 0;
  for (const { npc, presence, seenWallMs } of view.entries()) {
    if (!npc && presence !== 'online' && seenWallMs < sinceWallMs) count++;
  }
  return count;
}

export const obey = act(({ event, effects }) => {
  assertEvent(event, 'command');
  const { order, view, wallMs } = event;
  const by = event.by === OPERATOR ? OPERATOR : (view.entry(event.by)?.name ?? String(event.by));
  effects.record('audit', { wallMs, by, order });
  effects.tell({ type: 'ordered', by, order });

  if ('name' in order) {
    const target = targetOf(order, view);
    if (target) effects.send(playerAt(target.id), letterFor(order, by, event.secret));
  } else if (order.type === 'delold') {
    const sinceWallMs = wallMs - order.days * DAY_SECONDS * 1000;
    effects.tell({ type: 'deletingUnseen', count: countUnseen(view, sinceWallMs) });
    effects.broadcast('player', { type: 'deleteIfUnseen', sinceWallMs });
  } else if (order.type === 'hog') {
    effects.send(FATE, { type: 'handOfGod' });
  } else if (order.type === 'pause') {
    effects.send(REALM, { type: 'togglePause' });
  }
  return order.type === 'silent' ? { silence: order.mode } : undefined;
});
