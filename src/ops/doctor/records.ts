import type { App } from '../../platform/app.ts';
import { checkWorld } from '../../platform/backup/check.ts';
import type { Damage } from '../../platform/backup/damage.ts';
import { counted } from '../../platform/backup/format.ts';
import { canComeFromBackup } from '../../platform/backup/repair.ts';
import type { Finding } from '../../platform/finding.ts';
import { messageOf } from '../../runtime/problem.ts';

const MOST_NAMED = 100;

/** Reads every record, delivery and history of every world, and looks for each file that an actor refers to. */
export async function checkRecords(app: App): Promise<Finding[]> {
  const worlds = await app.runtime.worlds();
  let findings: Finding[] = [];
  let actors = 0;
  for (const world of worlds) {
    try {
      const check = await checkWorld(app, world);
      actors += check.actors;
      findings = findings.concat(check.damage.map((damage) => findingOf(damage, app.config.isTrial)));
      const folder = app.files.get(world.definition.name)?.folderOf(app.config.dataDir, world.id);
      const missing = check.referredFiles;
      for (const { id } of (await folder?.list()) ?? []) missing.delete(id);
      if (missing.size > 0) {
        const detail = `${world.id} refers to ${counted(missing.size, 'file')} that this disk lacks, so a backup made here lacks them too.`;
        findings.push({ isOk: true, detail, fix: 'Give every process the same TROUPE_DATA.' });
      }
    } catch (error) {
      findings.push({ isOk: false, detail: `${world.id} could not be read: ${messageOf(error)}` });
    }
  }
  const read = { isOk: true, detail: `Read ${counted(actors, 'sound actor')} in ${counted(worlds.length, 'world')}.` };
  const rest = { isOk: false, detail: `And ${findings.length - MOST_NAMED} more.` };
  return [read, ...findings.slice(0, MOST_NAMED), ...(findings.length > MOST_NAMED ? [rest] : [])];
}

function findingOf({ worldId, key, fault }: Damage, isTrial: boolean): Finding {
  const command = `troupe ${isTrial ? '--trial ' : ''}repair ${worldId} ${/^[\w/:-]+$/.test(key) ? key : `'${key}'`}`;
  const fix = canComeFromBackup(key)
    ? `"${command} --from BACKUP" takes it from a backup; with --set-aside instead, the game goes on without it.`
    : `Run "${command} --set-aside".`;
  return { isOk: false, detail: `${key} in ${worldId} is damaged: ${fault}.`, fix };
}
