/** Sorts a realm's keys into those of the game and those of its places. */
import { dirname } from 'node:path';
import { MAIN_PLACE } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Table } from '../../../platform/config/files.ts';
import { withFilesIn } from '../../../platform/irc/settings.ts';
import { Problem } from '../../../runtime/problem.ts';
import {
  DISCORD_PLACE,
  discordPlace,
  INHERITED_KEYS,
  ircPlace,
  ircPlaceKeys,
  type PlaceSettings,
} from './place.ts';
import { gameTable, type RealmSettings } from './realm.ts';
import { parseTable, type Source } from './tables.ts';

const isInherited = (key: string): boolean => (INHERITED_KEYS as readonly string[]).includes(key);

export function readRealm(table: Table, named: Record<string, Table>, source: Source): RealmSettings {
  const keysThat = (fit: (key: string) => boolean): Table =>
    Object.fromEntries(Object.entries(table).filter(([key]) => fit(key)));
  const game = parseTable(
    gameTable,
    keysThat((key) => key === 'locale' || !Object.hasOwn(ircPlaceKeys, key)),
    source,
  );
  const connection = keysThat((key) => Object.hasOwn(ircPlaceKeys, key));
  const inherited = keysThat(isInherited);
  const places: Record<string, PlaceSettings> = {};

  const hasMainPlace = Object.keys(named).length === 0 || !Object.keys(connection).every(isInherited);
  if (hasMainPlace) places[MAIN_PLACE] = readIrcPlace(connection, source);
  for (const [name, place] of Object.entries(named)) {
    const path = `${source.path}.places.${name}`;
    if (name in places)
      throw new Problem(
        `${path} in ${source.gathered.file} needs another name: the realm’s own servers have this one.`,
      );
    // A variable is to blame only for what the place did not say itself.
    const variables = new Map([...source.variables].filter(([key]) => isInherited(key) && !(key in place)));
    const channelVariable = name === DISCORD_PLACE && source.variables.get('discordChannel');
    if (channelVariable) variables.set('discordChannel', channelVariable);
    const own = { ...source, path, variables };
    places[name] =
      'discordChannel' in place
        ? readDiscordPlace({ locale: game.locale, ...place }, own)
        : readIrcPlace({ ...inherited, ...place }, own);
  }
  return { ...game, places };
}

function readIrcPlace(table: Table, source: Source): PlaceSettings {
  return withFilesIn(dirname(source.gathered.file), parseTable(ircPlace, table, source));
}

function readDiscordPlace(table: Table, source: Source): PlaceSettings {
  if ('servers' in table)
    throw new Problem(
      `${source.path} in ${source.gathered.file} has both servers and discord_channel. Make it two places.`,
    );
  return parseTable(discordPlace, table, source);
}
