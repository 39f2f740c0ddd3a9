import type { Place } from '../places/place.ts';
import type { Announcer } from './announcer.ts';
import type { BotContext } from './context.ts';
import type { Doorway } from './doorway.ts';
import type { Presence } from './presence.ts';
import type { SpareClients } from './spare-clients.ts';

/** What the gateway and the commands use of a bot. */
export interface BotParts extends BotContext, Place {
  readonly announcer: Announcer;
  readonly doorway: Doorway;
  readonly presence: Presence;
  readonly spareClients: SpareClients;
}
