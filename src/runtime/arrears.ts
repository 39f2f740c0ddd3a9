/** What the stored worlds should have done by now, and have not. Any process can tell, and none loads a world. */
import type { PendingDelivery } from './outbox.ts';
import { reasonOf } from './refusal.ts';
import type { World } from './world.ts';

/** Twice the time in which a sweep replaces a lost job. */
export const TIMER_OVERDUE_MS = 30_000;
const DELIVERY_STUCK_MS = 60_000;

export interface Arrears {
  world: World;
  /** How long its earliest timer has been due, in wall time. */
  lateMs: number;
  /** Deliveries that nobody takes up, or that keep failing through no choice of their recipient's. */
  stuck: PendingDelivery[];
  /** Deliveries that their recipient turns down, as one does that has revoked a permission. */
  refused: PendingDelivery[];
  /** Why the figures above could not be had. */
  error?: string;
}

export function arrearsOf(worlds: World[], nowMs: number): Promise<Arrears[]> {
  const survey = async (world: World): Promise<Arrears> => {
    try {
      const [lateMs, pending] = await Promise.all([world.timekeeper.lateMs(nowMs), world.outbox.pending()]);
      const stuck = pending.filter((entry) => !isRefused(entry) && isOld(entry, nowMs));
      return { world, lateMs, stuck, refused: pending.filter(isRefused) };
    } catch (error) {
      return { world, lateMs: 0, stuck: [], refused: [], error: reasonOf(error) };
    }
  };
  return Promise.all(worlds.map(survey));
}

export function describeUnreadable({ world, error }: Arrears): string {
  return `the timers or deliveries of ${world.id} cannot be read: ${error}`;
}

export function describeLate({ world, lateMs }: Arrears): string {
  return `a timer of ${world.id} is ${Math.round(lateMs / 1000)} s overdue`;
}

export function describeStuck({ world, stuck }: Arrears): string {
  const reason =
    stuck.flatMap(({ fault, failure }) => fault ?? failure?.error ?? [])[0] ?? 'no courier has taken them up';
  return `deliveries of ${world.id} are stuck (${stuck.length}): ${reason}`;
}

export function describeUnknown([worldId, game]: [string, string]): string {
  return `${worldId} is a world of ${game}, a game that this release does not have, so its timers and deliveries wait`;
}

/** An earlier release's note does not say, and the next attempt will. */
function isRefused({ failure, fault }: PendingDelivery): boolean {
  return fault === undefined && failure !== undefined && failure.isRefused !== false;
}

function isOld({ wallMs, fault }: PendingDelivery, nowMs: number): boolean {
  return fault !== undefined || nowMs - wallMs > DELIVERY_STUCK_MS;
}
