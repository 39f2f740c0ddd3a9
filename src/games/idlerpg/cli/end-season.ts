/** The work of `troupe season end`, beside a running server or without one. */
import { setTimeout as sleep } from 'node:timers/promises';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { seasonAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { isKnownDead } from '../../../../workers/holder-name.ts';
import type { App } from '../../../platform/app.ts';
import { backUpNow } from '../../../platform/backup/folder.ts';
import { BROADCASTS_KEY, decodeBroadcasts } from '../../../runtime/broadcasts.ts';
import { messageOf, Problem } from '../../../runtime/problem.ts';
import { LEASE_MS } from '../../../runtime/store/store.ts';
import type { World } from '../../../runtime/world.ts';
import { chooseRealm } from './choose-realm.ts';

const LOOK_EVERY_MS = 200;

export async function endSeason(app: App, realmId: string | undefined, isSure: boolean): Promise<void> {
  const world = app.runtime.world(idlerpg, await chooseRealm(app, realmId));
  const seasonNow = (): Promise<number> => world.read(({ view }) => view.season.number);
  const number = await seasonNow();
  if (!isSure) {
    const size = await world.read(({ view }) => view.size);
    throw new Problem(
      `This would end season ${number} of ${world.id}, and put every character (${size}) back at level 0 with no items. Add --yes to go on.`,
    );
  }

  const backup = await backUpNow(app, 'before-season').catch((error: unknown) => {
    throw new Problem(`Season ${number} goes on, as it cannot end without a backup. ${messageOf(error)}`);
  });
  process.stdout.write(`The realm as it was is in ${backup}\n`);
  // It ends only between broadcasts.
  while ((await seasonNow()) === number) {
    await seeBroadcastsOut(app, world);
    await world.submit(
      { to: seasonAt(number), event: { type: 'end', backup } },
      { cause: 'troupe season end' },
    );
  }
  process.stdout.write(`Season ${number} of ${world.id} has ended. Resetting the characters…\n`);
  await seeBroadcastsOut(app, world);
  process.stdout.write(`Season ${number + 1} has begun for everyone.\n`);
}

/** A holder whose clock runs hands them out, and a second writer would only slow its replies. */
async function seeBroadcastsOut(app: App, world: World<IdleRpg>): Promise<void> {
  const { store } = app;
  for (;;) {
    const [record, { holder, clock }] = await Promise.all([
      store.record(world.id, BROADCASTS_KEY),
      store.meta(world.id),
    ]);
    if (!record || decodeBroadcasts(idlerpg, record).pending.length === 0) return;
    const isRunning = clock !== undefined && clock.rate > 0 && app.now() - clock.atMs < LEASE_MS;
    if (isRunning && holder && !isKnownDead(holder)) await sleep(LOOK_EVERY_MS);
    else await world.timekeeper.finishBroadcasts();
  }
}
