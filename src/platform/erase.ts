import { WorldEraser } from '../runtime/redis/erasure.ts';
import type { World } from '../runtime/world.ts';
import type { App } from './app.ts';
import { retentionDays } from './backup/rotation.ts';
import { knownWorldsOf } from './setup/known-worlds.ts';

type WorldName = Pick<World, 'id'> & { definition: { name: string } };

/** Removes a world from Redis and its files from this disk. Cut short, it can be run again. */
export async function eraseWorld(app: App, world: WorldName): Promise<void> {
  await eraseFiles(app, world, () => true);
  await new WorldEraser(app, world.id).deleteWorld();
  await knownWorldsOf(app.config, app.log).remove(world.id);
}

export async function eraseFiles(
  app: App,
  world: WorldName,
  isErased: (id: string) => boolean,
): Promise<void> {
  const folder = app.files.get(world.definition.name)?.folderOf(app.config.dataDir, world.id);
  if (!folder) return;
  for (const file of await folder.list()) if (isErased(file.id)) await folder.remove(file);
}

/** For the operator, after an erasure. */
export function describeLeftovers({ config: { backups, dataDir } }: App): string {
  const days = retentionDays(backups);
  const until = days === undefined ? 'until you delete them' : `for up to ${days} days`;
  return (
    `The backups in ${backups.dir} hold the data ${until}; after restoring one, erase again.\n` +
    `Troupe never prunes set-aside/ in ${dataDir}, its own log, or copies that you keep elsewhere.\n`
  );
}
