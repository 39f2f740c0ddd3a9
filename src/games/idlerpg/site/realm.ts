import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Rules } from '../../../../machines/idlerpg/rules/book.ts';
import type { App } from '../../../platform/app.ts';
import { formatServer } from '../../../platform/irc/address.ts';
import type { World } from '../../../runtime/world.ts';
import { realms } from '../settings/index.ts';
import { discordPlaces, ircPlaces, isIrc } from '../settings/place.ts';

export interface Realm {
  id: string;
  /** The channel's name, where this process knows it. */
  title: string;
  /** Where players connect. Never holds a password or a channel key. */
  address: { server: string; channel: string; url: string } | undefined;
  isOnDiscord: boolean;
  /** What players call each place, by its id. */
  placeNames: Record<string, string>;
  /** As this process has them. The realm takes them up when the game first reaches a place. */
  configuredRules: Rules | undefined;
  world: World<IdleRpg>;
}

function openRealm(app: App, id: string): Realm {
  const world = app.runtime.world(idlerpg, id);
  const settings = Object.hasOwn(realms.of(app.config), id) ? realms.of(app.config)[id] : undefined;
  const [[, irc] = []] = settings ? ircPlaces(settings) : [];
  const places = Object.entries(settings?.places ?? {}).map(([name, place]) => [
    name,
    isIrc(place) ? `${place.channel} · ${place.servers[0].host}` : 'Discord',
  ]);
  const placeNames = Object.fromEntries(places);
  const configuredRules = settings?.rules;
  const isOnDiscord = settings !== undefined && discordPlaces(settings).length > 0;
  const realm = { id, title: id, address: undefined, isOnDiscord, placeNames, configuredRules, world };
  if (!irc) return realm;

  const { channel, servers } = irc;
  const url = `${formatServer(servers[0])}/${encodeURIComponent(channel.replace(/^#/, ''))}`;
  return { ...realm, title: channel, address: { server: servers[0].host, channel, url } };
}

/** Those that are configured here, and those that another process or an import has stored. */
async function realmIds(app: App): Promise<string[]> {
  const stored = await app.runtime.recentIdsOf(idlerpg);
  return [...new Set([...Object.keys(realms.of(app.config)), ...stored])];
}

export async function listRealms(app: App): Promise<Realm[]> {
  return (await realmIds(app)).map((id) => openRealm(app, id));
}

export async function findRealm(app: App, id: string): Promise<Realm | undefined> {
  const exists = Object.hasOwn(realms.of(app.config), id) || (await realmIds(app)).includes(id);
  return exists ? openRealm(app, id) : undefined;
}
