import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../../platform/app.ts';
import { judgeBackups } from '../../platform/backup/status.ts';
import type { Config } from '../../platform/config/config.ts';
import type { Game } from '../../platform/game.ts';
import { silentLog } from '../../platform/log.ts';
import { openApp } from '../../platform/open-app.ts';
import { messageOf } from '../../runtime/problem.ts';
import { checkRecords } from './records.ts';
import type { Section } from './report.ts';

/** The records and backups of the first of these installations that has a world. */
export async function dataSections(games: Game[], configs: Config[]): Promise<Section[]> {
  for (const config of configs) {
    if (!config.redisUrl && !existsSync(join(config.dataDir, 'redis'))) continue;
    let app: App | undefined;
    try {
      app = await openApp(games, config, { log: silentLog });
      if ((await app.store.worlds()).size === 0) continue;
      return [
        { title: 'Records', findings: await checkRecords(app) },
        { title: 'Backups', findings: [await judgeBackups(app)] },
      ];
    } catch (error) {
      // The section on Redis says why the last of them does not open.
      if (!app && config === configs.at(-1)) return [];
      return [{ title: 'Records', findings: [{ isOk: false, detail: messageOf(error) }] }];
    } finally {
      await app?.close();
    }
  }
  return [];
}
