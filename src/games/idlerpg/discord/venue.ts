import type { DiscordConnection } from '../../../platform/discord/game.ts';
import type { Venue } from '../commands/venue.ts';
import type { DiscordPlaceSettings } from '../settings/place.ts';
import type { ChannelState } from './channel.ts';

/** What commands, messages and news use of a place on Discord. A seat's nick and account there are its user's id. */
export interface DiscordVenue extends Venue {
  readonly connection: DiscordConnection;
  readonly settings: DiscordPlaceSettings;
  readonly channel: ChannelState;
}
