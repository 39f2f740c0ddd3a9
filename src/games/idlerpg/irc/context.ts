import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Network } from '../../../platform/irc/network.ts';
import type { Log } from '../../../platform/log.ts';
import type { Receipt, Submission } from '../../../runtime/world.ts';
import type { Venue } from '../commands/venue.ts';
import type { Holder } from '../places/holder.ts';
import type { IrcPlaceSettings } from '../settings/place.ts';

/** What the parts of a bot share: the realm on one side, and the network on the other. */
export interface BotContext extends Venue {
  readonly holder: Holder;
  readonly network: Network;
  readonly log: Log;
  /** REHASH replaces them. */
  readonly settings: IrcPlaceSettings;
  submit(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>>;
}
