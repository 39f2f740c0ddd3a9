import type { App } from '../../platform/app.ts';
import { checkWorld } from '../../platform/backup/check.ts';
import type { Damage } from '../../platform/backup/damage.ts';
import { canComeFromBackup } from '../../platform/backup/repair.ts';
import type { WorldCheck } from '../../platform/backup/world-check.ts';
import type { Finding } from '../../platform/finding.ts';
import { counted } from '../../platform/wording/counted.ts';
import { messageOf } from '../../runtime/problem.ts';

const MOST_NAMED = 100;

/** Reads every record, delivery and history of every world, and each file that an actor refers to. */
export async function checkRecords(app: App): Promise<Finding[]> {
  const worlds = await app.runtime.worlds();
  let findings: Finding[] = [];
  let actors = 0;
  for (const world of worlds) {
    try {
      const check = await checkWorld(app, world);
      actors += check.actors;
      findings = findings.concat(check.damage.map((damage) => findingOf(damage, app.config.isTrial)));
      findings.push(...(await checkFiles(app, check)));
    } catch (error) {
      findings.push({ isOk: false, detail: `${world.id} could not be read: ${messageOf(error)}` });
    }
  }
  const read = {
    isOk: true,
    detail: `Read ${counted(actors, 'sound actor')} in ${counted(worlds.length, 'world')}.`,
  };
  const rest = { isOk: false, detail: `And ${findings.length - MOST_NAMED} more.` };
  return [read, ...findings.slice(0, MOST_NAMED), ...(findings.length > MOST_NAMED ? [rest] : [])];
}

async function checkFiles(app: App, { worldId, definition, referredFiles }: WorldCheck): Promise<Finding[]> {
  const files = app.files.get(definition.name);
  if (!files) return [];
  const folder = files.folderOf(app.config.dataDir, worldId);
  let lacking = 0;
  for (const id of referredFiles) {
    const file = await folder.fetch(id);
    if (!file || files.idOf(file) !== id) lacking++;
  }
  if (lacking === 0) return [];
  const detail = `This disk has no sound copy of ${counted(lacking, 'file')} of ${worldId}, so a backup made here has none.`;
  return [
    { isOk: true, detail, fix: 'Give every process the same TROUPE_DATA, or have them uploaded again.' },
  ];
}

function findingOf({ worldId, key, fault }: Damage, isTrial: boolean): Finding {
  const command = `troupe ${isTrial ? '--trial ' : ''}repair ${worldId} ${/^[\w/:-]+$/.test(key) ? key : `'${key}'`}`;
  const fix = canComeFromBackup(key)
    ? `"${command} --from BACKUP" takes it from a backup; with --set-aside instead, the game goes on without it.`
    : `Run "${command} --set-aside".`;
  return { isOk: false, detail: `${key} in ${worldId} is damaged: ${fault}.`, fix };
}
