/** A place's settings: a `[realms.ID.places.NAME]` table, or the connection keys of the realm's own. */
import * as z from 'zod';
import { ircKeys, withChannel, type IrcSettings } from '../../../platform/irc/settings.ts';

/** The place that IDLERPG_DISCORD_CHANNEL gives the main realm. */
export const DISCORD_PLACE = 'discord';

export const DEFAULT_CHANNEL = '#idlerpg';

export const ircPlaceKeys = {
  ...ircKeys({ nick: 'IdleRPG', username: 'idlerpg', realname: 'IdleRPG on Troupe' }),
  voiceOnLogin: z.boolean().default(false),
  topInTopic: z.boolean().default(false),
};

/** What a place takes from its realm unless it says otherwise. No login is among them: it is one network's. */
export const INHERITED_KEYS = [
  'locale',
  'nick',
  'username',
  'realname',
  'linesPerSecond',
  'burstLines',
  'voiceOnLogin',
  'topInTopic',
] as const satisfies (keyof typeof ircPlaceKeys)[];

export const ircPlace = z
  .strictObject(ircPlaceKeys)
  .transform((place) => withChannel(place, DEFAULT_CHANNEL));

const CHANNEL_ID =
  'must be a channel’s id, such as "123456789012345678" with its quotes. ' +
  'With Discord’s Developer Mode on, right-click the channel and choose Copy Channel ID';

export const discordPlace = z.strictObject({
  discordChannel: z.string(CHANNEL_ID).regex(/^\d{17,20}$/, CHANNEL_ID),
  locale: ircPlaceKeys.locale,
});

export type IrcPlaceSettings = IrcSettings & z.output<typeof ircPlace>;
export type DiscordPlaceSettings = z.output<typeof discordPlace>;
export type PlaceSettings = IrcPlaceSettings | DiscordPlaceSettings;

interface WithPlaces {
  places: Record<string, PlaceSettings>;
}

export function isIrc(place: PlaceSettings): place is IrcPlaceSettings {
  return 'servers' in place;
}

/** Each with its id, the main place first. */
export function ircPlaces({ places }: WithPlaces): [string, IrcPlaceSettings][] {
  return Object.entries(places).flatMap(([id, place]) => (isIrc(place) ? [[id, place]] : []));
}

export function discordPlaces({ places }: WithPlaces): [string, DiscordPlaceSettings][] {
  return Object.entries(places).flatMap(([id, place]) => (isIrc(place) ? [] : [[id, place]]));
}
