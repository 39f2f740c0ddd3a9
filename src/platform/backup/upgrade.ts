import { messageOf } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';
import type { App } from '../app.ts';

export interface UpgradeGuard extends Service {
  /** What the runtime awaits before it migrates. */
  beforeUpgrade: () => Promise<void>;
}

/** One backup of everything, after which all worlds move on. Even a short command waits for that before it ends. */
export function upgradeGuard(appOf: () => App): UpgradeGuard {
  let backedUp: Promise<void> | undefined;
  let upgraded: Promise<void> | undefined;

  async function backUpOnce(app: App): Promise<void> {
    const { backUpAsItIs } = await import('./folder.ts');
    const path = await backUpAsItIs(app, 'before-upgrade');
    app.log.warn(`Upgrading the stored data. To go back, restore ${path} with the earlier release.`);
    // Worlds that waited for a later start would each bring on another backup, of data half old and half new.
    upgraded = app.runtime
      .upgradeAll()
      .catch((error: unknown) => app.log.warn(`The upgrade paused: ${messageOf(error)}`));
  }

  return {
    beforeUpgrade: () =>
      (backedUp ??= backUpOnce(appOf()).catch((error: unknown) => {
        backedUp = undefined;
        throw error;
      })),
    stop: async () => upgraded,
  };
}
