/** What admins' orders do, once the realm's guards have let them through. */
import { assertEvent } from 'xstate';
import { OPERATOR, ORDERS, type PlayerEvent } from '../events.ts';
import { FATE, playerAt, QUEST, REALM } from '../protocol.ts';
import { DAY_SECONDS } from '../rules/book.ts';
import type { Entry, RealmView } from '../view/view.ts';
import { act, type RealmActionArgs } from './types.ts';

/** The character that an order names. */
export function targetOf(event: RealmActionArgs['event']): Entry | undefined {
  if (!('name' in event)) return undefined;
  return event.type === 'undel' ? event.view.deleted(event.name) : event.view.byName(event.name);
}

function sendToTarget({ event, effects }: RealmActionArgs, letter: PlayerEvent): void {
  const target = targetOf(event);
  if (target) effects.send(playerAt(target.id), letter);
}

function countUnseen(view: RealmView, sinceWallMs: number): number {
  let count = 0;
  for (const { npc, presence, seenWallMs } of view.entries()) {
    if (!npc && presence !== 'online' && seenWallMs < sinceWallMs) count++;
  }
  return count;
}

export const orderActions = {
  /** Makes the order an event of its own, signed with the admin's name. */
  issueOrder: act(({ event, effects }) => {
    assertEvent(event, 'command');
    const { order, secret, place, view } = event;
    const by = event.by === OPERATOR ? OPERATOR : (view.entry(event.by)?.name ?? String(event.by));
    effects.send(REALM, { ...order, by, secret, place, order });
  }),

  /** Also tells the edge, which carries out what concerns the bot itself. */
  recordOrder: act(({ event, effects }) => {
    assertEvent(event, ORDERS);
    const { wallMs, by, order } = event;
    effects.record('audit', { wallMs, by, order });
    effects.tell({ type: 'ordered', by, order });
  }),

  summonHandOfGod: act(({ effects }) => effects.send(FATE, { type: 'handOfGod' })),

  pushClock: act((args) => {
    assertEvent(args.event, 'push');
    sendToTarget(args, { type: 'pushed', by: args.event.by, seconds: args.event.seconds });
  }),

  deleteCharacter: act((args) => sendToTarget(args, { type: 'delete' })),

  undeleteCharacter: act((args) => sendToTarget(args, { type: 'undelete' })),

  deleteUnseen: act(({ event, effects }) => {
    assertEvent(event, 'delold');
    const sinceWallMs = event.wallMs - event.days * DAY_SECONDS * 1000;
    effects.tell({ type: 'deletingUnseen', count: countUnseen(event.view, sinceWallMs) });
    effects.broadcast('player', { type: 'deleteIfUnseen', sinceWallMs });
  }),

  setPassword: act((args) => {
    assertEvent(args.event, 'chpass');
    sendToTarget(args, { type: 'passwordReset', secret: args.event.secret, place: args.event.place });
  }),

  setName: act((args) => {
    assertEvent(args.event, 'chuser');
    sendToTarget(args, { type: 'amend', changes: { name: args.event.newName } });
  }),

  setClass: act((args) => {
    assertEvent(args.event, 'chclass');
    sendToTarget(args, { type: 'amend', changes: { class: args.event.class } });
  }),

  setAdmin: act((args, { admin }: { admin: boolean }) =>
    sendToTarget(args, { type: 'amend', changes: { admin } }),
  ),

  announce: act(({ event, effects }) => {
    assertEvent(event, 'announce');
    effects.announce({ type: 'announced', by: event.by, text: event.text });
  }),

  startQuest: act(({ effects }) => effects.send(QUEST, { type: 'start' })),

  stopQuest: act(({ event, effects }) => {
    assertEvent(event, 'stopquest');
    effects.send(QUEST, { type: 'stop', by: event.by });
  }),

  setSilence: act(({ event }) => {
    assertEvent(event, 'silent');
    return { silence: event.mode };
  }),
};
