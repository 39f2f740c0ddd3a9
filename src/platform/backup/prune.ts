import { messageOf } from '../../runtime/problem.ts';
import { copyWorld } from '../../runtime/store/copy.ts';
import { NO_HEAD } from '../../runtime/store/store.ts';
import type { World } from '../../runtime/world.ts';
import type { App } from '../app.ts';
import type { FileFolder, GameFiles, KeptFile } from '../game-files.ts';
import { WorldCheck } from './world-check.ts';

const MIN_AGE_MS = 24 * 60 * 60 * 1000;

/**
 * Removes the files that no actor refers to. A file goes only when two passes in a row find it so, untouched, which
 * outlasts an upload or a backup that is under way whatever the clock says. A finished backup has its own copy.
 */
export class Pruner {
  readonly #app: App;
  /** By world, what the last pass found unwanted. */
  #suspects = new Map<string, KeptFile[]>();

  constructor(app: App) {
    this.#app = app;
  }

  async pass(): Promise<void> {
    const { runtime, files, config, log } = this.#app;
    const earlier = this.#suspects;
    this.#suspects = new Map();
    // An outage is reported elsewhere.
    for (const world of await runtime.worlds().catch(() => [])) {
      const gameFiles = files.get(world.definition.name);
      if (!gameFiles) continue;
      try {
        const folder = gameFiles.folderOf(config.dataDir, world.id);
        const unwanted = await this.#unwanted(world, gameFiles, await folder.list());
        this.#suspects.set(world.id, unwanted);
        await this.#remove(world, folder, unwanted, earlier.get(world.id) ?? []);
      } catch (error) {
        log.warn({ worldId: world.id }, `Its files were not pruned: ${messageOf(error)}`);
      }
    }
  }

  /** None, unless every record could be read: a damaged one may refer to any file. */
  async #unwanted({ id, definition }: World, gameFiles: GameFiles, files: KeptFile[]): Promise<KeptFile[]> {
    if (files.length === 0) return [];
    const check = new WorldCheck(id, definition, gameFiles);
    const meta = await copyWorld(this.#app.store, id, (records) => {
      for (const [key, text] of records) check.takeRecord(key, text);
    });
    if (!meta || meta.head === NO_HEAD || check.damage.length > 0) return [];
    const { referredFiles } = check;
    return files.filter((file) => !referredFiles.has(file.id));
  }

  async #remove(world: World, folder: FileFolder, unwanted: KeptFile[], earlier: KeptFile[]): Promise<void> {
    const keptMsOf = new Map(earlier.map(({ id, keptMs }) => [id, keptMs]));
    for (const file of unwanted) {
      const isOld = Math.abs(this.#app.now() - file.keptMs) >= MIN_AGE_MS;
      if (isOld && keptMsOf.get(file.id) === file.keptMs && (await folder.remove(file)))
        this.#app.log.info({ worldId: world.id, file: file.id }, 'Pruned a file that nothing refers to');
    }
  }
}
