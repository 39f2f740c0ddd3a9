/** Reading all that a backup or a Redis holds, to learn whether it could be played on. */
import { setImmediate as yieldToGames } from 'node:timers/promises';
import { Problem } from '../../runtime/problem.ts';
import { assertReadable, versionsOf } from '../../runtime/versions.ts';
import type { World } from '../../runtime/world.ts';
import type { App } from '../app.ts';
import type { Damage } from './damage.ts';
import { readBackupFile } from './file.ts';
import type { Line, Tally } from './format.ts';
import { WorldCheck } from './world-check.ts';
import { WorldCopy } from './world-copy.ts';

export interface Contents extends Tally {
  damage: Damage[];
}

/** A backup's lines, or those of one of its worlds. Either way the file is read to its end. */
export async function* linesOf(path: string, onlyWorldId?: string): AsyncIterable<Line> {
  const worldIds: string[] = [];
  for await (const line of readBackupFile(path)) {
    if (line.type === 'world') worldIds.push(line.id);
    if (onlyWorldId === undefined || worldIds.at(-1) === onlyWorldId) yield line;
  }
  if (onlyWorldId === undefined || worldIds.includes(onlyWorldId)) return;
  throw new Problem(`${path} has no world ${onlyWorldId}. It holds ${someOf(worldIds)}.`);
}

export function someOf(worldIds: string[]): string {
  return `${worldIds.slice(0, 3).join(', ') || 'none'}${worldIds.length > 3 ? ' and more' : ''}`;
}

/** What a restore would bring back. Throws if this release could not restore the file. */
export async function checkBackup(app: App, path: string, onlyWorldId?: string): Promise<Contents> {
  const contents: Contents = { worlds: 0, actors: 0, saves: 0, damage: [] };
  let check: WorldCheck | undefined;
  for await (const line of linesOf(path, onlyWorldId)) {
    if (line.type === 'save') contents.saves++;
    else if (line.type === 'world') {
      const definition = app.runtime.definitions.find(({ name }) => name === line.game);
      if (!definition) throw new Problem(`${path} holds a game that this release lacks: ${line.game}.`);
      contents.worlds++;
      check = new WorldCheck(line.id, definition, app.files.get(line.game));
    } else if (check && line.type === 'meta') {
      assertReadable(`${check.worldId} in ${path}`, line.versions, versionsOf(check.definition));
      contents.actors += check.actors;
      contents.damage = contents.damage.concat(check.damage);
    } else check?.take(line);
    await yieldToGames();
  }
  return contents;
}

/** The same reading of a world in Redis, without its files. */
export async function checkWorld(app: App, world: World): Promise<WorldCheck> {
  const check = new WorldCheck(world.id, world.definition, app.files.get(world.definition.name));
  await new WorldCopy(world, app.store, (line) => check.take(line), app.now()).write();
  return check;
}
