import { join } from 'node:path';
import { runTroupe, scratchDir } from '../support/troupe.ts';
import { populate } from './channel.ts';
import { openDiscord } from './league.ts';
import { report, reportAtMost, timeMs } from './measure.ts';
import type { Stage } from './stage.ts';

/** Each file is exported from made-up data, and imported into an empty database. */
export async function moving(stage: Stage) {
  async function troupe(database: number, args: string[]) {
    const env = { REDIS_URL: `${stage.redis.url}/${database}` };
    let stdout = '';
    const durationMs = await timeMs(async () => {
      const result = await runTroupe(args, { env });
      if (result.code !== 0) throw new Error(result.stderr);
      stdout = result.stdout;
    });
    return { stdout, seconds: durationMs / 1000 };
  }

  await populate(stage, 100_000);
  const { guild } = await (await openDiscord(stage)).openOldGuild();
  const realm = await troupe(0, ['export', 'irpg']);
  report('Exporting 100,000 characters', realm.seconds, 's');
  const league = await troupe(0, ['export', 'civ', '--guild', guild.id]);
  report('Exporting 20,000 games', league.seconds, 's');
  const folder = scratchDir({ 'irpg.db': realm.stdout, 'league.csv': league.stdout });
  const [characters, games, backup] = ['irpg.db', 'league.csv', 'backup.jsonl.gz'].map((name) =>
    join(folder, name),
  );
  reportAtMost(
    'Importing 100,000 characters',
    (await troupe(1, ['import', 'irpg', characters!])).seconds,
    's',
    30,
  );
  reportAtMost(
    'Importing 20,000 games',
    (await troupe(1, ['import', 'civ', games!, '--guild', guild.id])).seconds,
    's',
    30,
  );
  report('Backing both up', (await troupe(1, ['backup', backup!])).seconds, 's');
  report('Restoring both', (await troupe(2, ['restore', backup!])).seconds, 's');
}
