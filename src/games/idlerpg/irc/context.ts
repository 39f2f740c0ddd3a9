import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { App } from '../../../platform/app.ts';
import type { Network } from '../../../platform/irc/network.ts';
import type { Log } from '../../../platform/log.ts';
import type { Lease } from '../../../runtime/lease.ts';
import type { Receipt, Submission } from '../../../runtime/world.ts';
import type { RealmSettings } from '../settings/realm.ts';

/** What the parts of a bot share: the realm on one side, and the network on the other. */
export interface BotContext {
  readonly app: App;
  readonly id: string;
  readonly lease: Lease<IdleRpg>;
  readonly network: Network;
  readonly log: Log;
  /** REHASH replaces them. */
  readonly settings: RealmSettings;
  readonly report: (error: unknown) => void;
  submit(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>>;
}
