/** How orders pass between a realm's holder and a place that another process serves. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../../../platform/app.ts';
import type { Locale } from '../../../platform/wording/index.ts';

/** Short, so that a DIE whose sender has crashed does not lie in wait for the next holder. */
const ERRAND_MS = 8000;
const LOOK_EVERY_MS = 200;

export type ConnectionOrder =
  | { type: 'clearq' | 'rehash' | 'restart' | 'die' }
  | { type: 'jump'; server: string };

interface Errand {
  id: string;
  order: ConnectionOrder;
  locale: Locale;
}

const errandsKey = ({ namespace }: App, realmId: string): string => `${namespace}:errands:${realmId}`;
const answerKey = ({ namespace }: App, { id }: Errand): string => `${namespace}:errand-answer:${id}`;
const rehashesKey = ({ namespace }: App, realmId: string): string => `${namespace}:rehashes:${realmId}`;

/** Resolves with the holder's answer, or with nothing if none came before the errand lapsed. */
export async function sendErrand(
  app: App,
  realmId: string,
  order: ConnectionOrder,
  locale: Locale,
): Promise<string | undefined> {
  const errand: Errand = { id: randomUUID(), order, locale };
  const key = errandsKey(app, realmId);
  await app.redis.multi().lpush(key, JSON.stringify(errand)).pexpire(key, ERRAND_MS).exec();
  for (let waitedMs = 0; waitedMs < ERRAND_MS; waitedMs += LOOK_EVERY_MS) {
    await sleep(LOOK_EVERY_MS);
    const answer = await app.redis.get(answerKey(app, errand));
    if (answer !== null) return answer;
  }
  await app.redis.lrem(key, 1, JSON.stringify(errand));
  return undefined;
}

export async function takeErrand(app: App, realmId: string): Promise<Errand | undefined> {
  const text = await app.redis.rpop(errandsKey(app, realmId));
  return text === null ? undefined : (JSON.parse(text) as Errand);
}

export async function answerErrand(app: App, errand: Errand, text: string): Promise<void> {
  await app.redis.set(answerKey(app, errand), text, 'PX', ERRAND_MS);
}

/** The other processes read their own config again when they see the count change. */
export async function noteRehash(app: App, realmId: string): Promise<void> {
  await app.redis.incr(rehashesKey(app, realmId));
}

export async function countRehashes(app: App, realmId: string): Promise<number> {
  return Number(await app.redis.get(rehashesKey(app, realmId)));
}
