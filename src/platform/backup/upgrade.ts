import { messageOf } from '../../runtime/problem.ts';
import type { App } from '../app.ts';

/** What the runtime awaits before it migrates: one backup of everything, after which all worlds move on. */
export function upgradeGuard(appOf: () => App): () => Promise<void> {
  let backedUp: Promise<void> | undefined;

  async function backUpOnce(app: App): Promise<void> {
    const { backUpAsItIs } = await import('./folder.ts');
    const path = await backUpAsItIs(app, 'before-upgrade');
    app.log.warn(`Upgrading the stored data. To go back, restore ${path} with the earlier release.`);
    // Worlds that waited for a later start would each bring on another backup, of data half old and half new.
    app.runtime
      .upgradeAll()
      .catch((error: unknown) => app.log.warn(`The upgrade paused: ${messageOf(error)}`));
  }

  return () =>
    (backedUp ??= backUpOnce(appOf()).catch((error: unknown) => {
      backedUp = undefined;
      throw error;
    }));
}
