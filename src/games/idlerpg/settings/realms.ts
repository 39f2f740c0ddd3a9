import type { z } from 'zod';
import { MAIN_PLACE } from '../../../../machines/idlerpg/rules/seats.ts';
import { isTable, type Table } from '../../../platform/config/files.ts';
import type { Gathered } from '../../../platform/config/sources.ts';
import { anyNumber, text } from '../../../platform/config/values.ts';
import { connectionVariables, withVariables } from '../../../platform/irc/variables.ts';
import { Problem } from '../../../runtime/problem.ts';
import { DISCORD_PLACE, isIrc, type PlaceSettings } from './place.ts';
import { readRealm } from './read-realm.ts';
import type { RealmSettings } from './realm.ts';
import { camelKeys } from './tables.ts';

export const MAIN_REALM = 'main';

/** It begins with a letter, so that it is never taken for a Discord server's id. */
export const REALM_ID = /^[a-z][a-z\d_-]{0,31}$/;

export const variables = {
  IRC_URL: text.optional(),
  IRC_NICK: text.optional(),
  IRC_LINES_PER_SECOND: anyNumber.optional(),
  ...connectionVariables,
  IDLERPG_LOCALE: text.transform((value) => value.toLowerCase()).optional(),
  IDLERPG_DISCORD_CHANNEL: text.optional(),
  IDLERPG_SPEED: anyNumber.optional(),
  IDLERPG_NPCS: anyNumber.optional(),
  IDLERPG_REPLIES: text.transform((value) => value.toLowerCase()).optional(),
};

type Settings = z.output<z.ZodObject<typeof variables>>;
type SettingName = keyof Settings;

/** The settings that stand for a key of a realm's table. */
const SHORTHANDS = new Map<string, SettingName>([
  ['nick', 'IRC_NICK'],
  ['linesPerSecond', 'IRC_LINES_PER_SECOND'],
  ['locale', 'IDLERPG_LOCALE'],
  ['speed', 'IDLERPG_SPEED'],
  ['npcs', 'IDLERPG_NPCS'],
  ['replies', 'IDLERPG_REPLIES'],
]);

/** The shorthands win over the table of `main`, and are defaults for every other realm. */
export function readRealms(settings: Settings, gathered: Gathered): Record<string, RealmSettings> {
  const isImplied = settings.IRC_URL ?? settings.IDLERPG_DISCORD_CHANNEL;
  const tables = {
    ...(isImplied && { [MAIN_REALM]: {} }),
    ...namedTables(gathered.tables.realms, 'realms', MAIN_REALM, gathered),
  };
  const realms = Object.entries(tables).map(
    ([id, table]) => [id, realmOf(id, table, gathered, settings)] as const,
  );
  refuseTwins(realms, gathered.file);
  return Object.fromEntries(realms);
}

function namedTables(
  written: unknown = {},
  path: string,
  example: string,
  { file }: Gathered,
): Record<string, Table> {
  if (!isTable(written)) throw new Problem(`${path} in ${file} must be tables such as [${path}.${example}].`);
  for (const [id, table] of Object.entries(written)) {
    if (!REALM_ID.test(id) || id in Object.prototype || !isTable(table)) {
      throw new Problem(
        `${path}.${id} in ${file} must be a table such as [${path}.${example}], ` +
          'named with up to 32 small Latin letters, digits, - or _, a letter first.',
      );
    }
  }
  return written as Record<string, Table>;
}

function realmOf(id: string, written: Table, gathered: Gathered, settings: Settings): RealmSettings {
  // The names of places keep their spelling.
  const { places: writtenPlaces, ...keys } = written;
  const table = camelKeys(keys);
  const isMain = id === MAIN_REALM;
  const { table: input, places: variables } = isMain
    ? withVariables(table, settings, gathered)
    : { table: { ...table }, places: new Map<string, string>() };
  const borrow = (into: Table, key: string, name: SettingName, value: unknown): void => {
    into[key] = value;
    variables.set(key, gathered.settings.get(name)?.place ?? name);
  };
  for (const [key, name] of SHORTHANDS) {
    if (settings[name] !== undefined && (isMain || !(key in table))) borrow(input, key, name, settings[name]);
  }
  if (isMain && settings.IRC_URL) borrow(input, 'servers', 'IRC_URL', [settings.IRC_URL]);

  const source = { path: `realms.${id}`, gathered, variables };
  const named = Object.entries(namedTables(writtenPlaces, `${source.path}.places`, 'tavern', gathered));
  const places = Object.fromEntries(named.map(([name, place]) => [name, camelKeys(place)]));
  if (isMain && settings.IDLERPG_DISCORD_CHANNEL)
    borrow(
      (places[DISCORD_PLACE] ??= {}),
      'discordChannel',
      'IDLERPG_DISCORD_CHANNEL',
      settings.IDLERPG_DISCORD_CHANNEL,
    );
  return readRealm(input, places, source);
}

/** Two bots with one nick on one server would fight over it for ever, and one channel would charge twice. */
function refuseTwins(realms: (readonly [string, RealmSettings])[], file: string): void {
  const seen = new Map<string, string>();
  for (const [id, { places }] of realms) {
    for (const [name, place] of Object.entries(places)) {
      const path = name === MAIN_PLACE ? `realms.${id}` : `realms.${id}.places.${name}`;
      for (const [claim, fix] of claimsOf(id, place)) {
        const twin = seen.get(claim.toLowerCase());
        if (twin)
          throw new Problem(`${twin} and ${path} in ${file} are both ${claim}. Give one another ${fix}.`);
        seen.set(claim.toLowerCase(), path);
      }
    }
  }
}

function claimsOf(realmId: string, place: PlaceSettings): [claim: string, fix: string][] {
  if (!isIrc(place)) return [[`in the Discord channel ${place.discordChannel}`, 'channel']];
  const server = `${place.servers[0].host}:${place.servers[0].port}`;
  return [
    [`${place.nick} on ${server}`, 'nick'],
    [`${realmId}’s ${place.channel} on ${server}`, 'channel'],
  ];
}
