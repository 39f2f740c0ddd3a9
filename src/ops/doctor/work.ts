import type { App } from '../../platform/app.ts';
import type { Finding } from '../../platform/finding.ts';
import {
  arrearsOf,
  describeLate,
  describeStuck,
  describeUnknown,
  describeUnreadable,
  TIMER_OVERDUE_MS,
  type Arrears,
} from '../../runtime/arrears.ts';
import { mistypedKeys } from '../../runtime/redis/key-types.ts';
import { missingRights } from '../../runtime/redis/rights.ts';
import { isRefusal, reasonOf } from '../../runtime/refusal.ts';

/** Whether Redis lets Troupe do its work, and whether any is waiting. */
export async function checkWork(app: App): Promise<Finding[]> {
  const checks = [checkRights, checkKeys, checkGames, checkArrears].map((check) =>
    check(app).catch((error: unknown): Finding[] => {
      if (!isRefusal(error)) throw error;
      return [{ isOk: false, detail: `Redis refused: ${reasonOf(error)}.` }];
    }),
  );
  return (await Promise.all(checks)).flat();
}

async function checkRights({ redis, namespace }: App): Promise<Finding[]> {
  const missing = await missingRights(redis, namespace);
  if (missing.length === 0) return [{ isOk: true, detail: 'Troupe has every right that it needs.' }];
  const fix = `Give it "~${namespace}:* ~${namespace}-jobs:* +@all -@admin" with ACL SETUSER.`;
  return missing.map((lack) => ({ isOk: false, detail: `${lack}.`, fix }));
}

async function checkKeys({ redis, namespace }: App): Promise<Finding[]> {
  return (await mistypedKeys(redis, namespace)).map(({ key, found, needed }) => ({
    isOk: false,
    detail: `${key} holds a ${found}, and Troupe needs a ${needed} there.`,
    fix: 'Something else wrote it. RENAME it away, and restore the world if it replaced data.',
  }));
}

async function checkGames({ runtime }: App): Promise<Finding[]> {
  return (await runtime.unknownWorlds()).map((world) => ({
    isOk: false,
    detail: `${describeUnknown(world)}.`,
    fix: 'Run the release that has that game.',
  }));
}

async function checkArrears(app: App): Promise<Finding[]> {
  return (await arrearsOf(await app.runtime.worlds(), app.now())).flatMap(judgeArrears);
}

/** Doctor may well be run while no server is, so work that nothing has tried is only a warning. */
function judgeArrears(arrears: Arrears): Finding[] {
  const { world, lateMs, stuck, refused, error } = arrears;
  const { name, clock } = world.definition;
  const findings: Finding[] = [];
  const add = (isOk: boolean, reason: string, fix?: string): void =>
    void findings.push({ isOk, detail: `Work is held up: ${reason}.`, fix });

  if (error) add(false, describeUnreadable(arrears));
  // A world's own clock runs only while a server holds it.
  if (lateMs > TIMER_OVERDUE_MS)
    add(
      clock === 'wall',
      describeLate(arrears),
      'Start Troupe with the jobs role. If it runs, read its log.',
    );
  if (stuck.length > 0) {
    const fix = `Start Troupe with the jobs role and the settings of ${name}. If it runs, read its log.`;
    add(!stuck.some(({ failure, fault }) => failure ?? fault), describeStuck(arrears), fix);
  }
  if (refused[0]) {
    const reason = `${world.id} turns deliveries down (${refused.length}): ${refused[0].failure?.error}`;
    add(true, reason, 'Its own admins can put that right.');
  }
  return findings;
}
