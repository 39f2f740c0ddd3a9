import type { SeasonEvent } from '../../../../machines/idlerpg/events.ts';
import { seasonAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { RealmView, Season } from '../../../../machines/idlerpg/view/view.ts';
import type { App } from '../../../platform/app.ts';
import { noteFailedBackup } from '../../../platform/backup/status.ts';
import type { Condition } from '../../../platform/health.ts';
import type { Log } from '../../../platform/log.ts';
import type { Lease } from '../../../runtime/lease.ts';
import { messageOf } from '../../../runtime/problem.ts';

interface Holder {
  readonly app: App;
  readonly id: string;
  readonly lease: Lease<IdleRpg>;
  readonly log: Log;
  readonly report: (error: unknown) => void;
}

/** Makes the backup that a closing season waits for, and shows the operator one that fails. */
export class SeasonKeeper {
  readonly #holder: Holder;
  #isClosing = false;
  #removeCheck: (() => void) | undefined;
  #isStopped = false;

  constructor(holder: Holder) {
    this.#holder = holder;
  }

  /** Call it only with a place open. The settings are in force by then, which may have opened the season again. */
  follow(season: Season): void {
    this.#showFailure(season);
    if (!season.isBackingUp || this.#isClosing) return;
    this.#isClosing = true;
    void this.#close(season.number)
      .catch(this.#holder.report)
      .finally(() => (this.#isClosing = false));
  }

  stop(): void {
    this.#isStopped = true;
    this.#removeCheck?.();
  }

  async #close(number: number): Promise<void> {
    const { app, lease, log } = this.#holder;
    const isWaiting = ({ season }: RealmView): boolean => season.number === number && season.isBackingUp;
    const tell = (event: SeasonEvent): Promise<unknown> =>
      lease.submit((view) => (isWaiting(view) ? { to: seasonAt(number), event } : undefined), {
        cause: 'the backup',
      });

    let backup: string;
    try {
      const { backUpNow } = await import('../../../platform/backup/folder.ts');
      backup = await backUpNow(app, 'before-season');
    } catch (error) {
      const reason = messageOf(error);
      log.error(describeFailure(number, reason));
      await noteFailedBackup(app, describeFailure(number, reason));
      await tell({ type: 'backupFailed', reason });
      return;
    }
    // It ends only between broadcasts, and a clock that stands still takes up none that a crash cut short.
    while (await lease.world.read(({ view }) => isWaiting(view))) {
      await lease.world.timekeeper.finishBroadcasts();
      await tell({ type: 'end', backup });
    }
  }

  #showFailure({ number, failure }: Season): void {
    this.#removeCheck?.();
    if (!failure || this.#isStopped) return;
    const condition: Condition = { isOk: false, detail: describeFailure(number, failure.reason) };
    this.#removeCheck = this.#holder.app.health.add(`season:${this.#holder.id}`, () => condition);
  }
}

function describeFailure(number: number, reason: string): string {
  return `Season ${number} cannot end without a backup. ${reason}`;
}
