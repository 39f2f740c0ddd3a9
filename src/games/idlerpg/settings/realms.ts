import { dirname } from 'node:path';
import type { z } from 'zod';
import { isTable, type Table } from '../../../platform/config/files.ts';
import { nameOf, type Gathered } from '../../../platform/config/sources.ts';
import { anyNumber, text } from '../../../platform/config/values.ts';
import { withFilesIn } from '../../../platform/irc/settings.ts';
import { connectionVariables, withVariables } from '../../../platform/irc/variables.ts';
import { Problem } from '../../../runtime/problem.ts';
import { realmSettings, type RealmSettings } from './realm.ts';

export const MAIN_REALM = 'main';

/** It begins with a letter, so that it is never taken for a Discord server's id. */
export const REALM_ID = /^[a-z][a-z\d_-]{0,31}$/;

export const variables = {
  IRC_URL: text.optional(),
  IRC_NICK: text.optional(),
  IRC_LINES_PER_SECOND: anyNumber.optional(),
  ...connectionVariables,
  IDLERPG_LOCALE: text.transform((value) => value.toLowerCase()).optional(),
  IDLERPG_SPEED: anyNumber.optional(),
  IDLERPG_NPCS: anyNumber.optional(),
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
]);

/** The shorthands win over the table of `main`, and are defaults for every other realm. */
export function readRealms(settings: Settings, gathered: Gathered): Record<string, RealmSettings> {
  const { realms: written = {} } = gathered.tables;
  if (!isTable(written))
    throw new Problem(`realms in ${gathered.file} must be tables such as [realms.main].`);
  const tables = { ...(settings.IRC_URL && { [MAIN_REALM]: {} }), ...written };
  const realms = Object.entries(tables).map(([id, table]) => {
    if (!REALM_ID.test(id) || id in Object.prototype || !isTable(table)) {
      throw new Problem(
        `realms.${id} in ${gathered.file} must be a table such as [realms.main], ` +
          'named with up to 32 small Latin letters, digits, - or _, a letter first.',
      );
    }
    return [id, realmOf(id, camelKeys(table), gathered, settings)] as const;
  });
  refuseTwins(realms, gathered.file);
  return Object.fromEntries(realms);
}

function realmOf(id: string, table: Table, gathered: Gathered, settings: Settings): RealmSettings {
  const { table: input, places } =
    id === MAIN_REALM
      ? withVariables(table, settings, gathered)
      : { table: { ...table }, places: new Map<string, string>() };
  const borrow = (key: string, name: SettingName, value: unknown): void => {
    input[key] = value;
    places.set(key, gathered.settings.get(name)?.place ?? name);
  };
  for (const [key, name] of SHORTHANDS) {
    if (settings[name] !== undefined && (id === MAIN_REALM || !(key in table)))
      borrow(key, name, settings[name]);
  }
  if (id === MAIN_REALM && settings.IRC_URL) borrow('servers', 'IRC_URL', [settings.IRC_URL]);

  const { data: realm, error } = realmSettings.safeParse(input, {
    error: (issue) => explain(issue, gathered),
  });
  if (realm) return withFilesIn(dirname(gathered.file), realm);
  // A misspelt key also shows as a missing one, and the spelling is the cause.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  const path = [
    ...(issue?.path ?? []),
    ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
  ];
  const place =
    places.get(path.join('.')) ??
    places.get(String(path[0])) ??
    `realms.${id}${path.map(spell).join('')} in ${gathered.file}`;
  throw new Problem(`${place} ${issue?.message}.`);
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text in "quotes"',
  number: 'a number, with no quotes',
  int: 'a whole number',
  boolean: 'true or false, with no quotes',
  array: 'a list in [brackets]',
  tuple: 'a list in [brackets]',
  object: 'a table',
};

/** Finishes a sentence that begins with the setting's name. */
function explain(issue: z.core.$ZodRawIssue, { vocabulary }: Gathered): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing'
        : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unitOf(issue.origin)}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${unitOf(issue.origin)}`;
    case 'unrecognized_keys':
      return nameOf(issue.keys[0] ?? '', vocabulary.variables)
        ? 'belongs at the top of the file, above every [table]'
        : 'is not a setting. docs/running-a-realm.md lists those of a realm';
    default:
      return 'is not valid';
  }
}

const unitOf = (origin: string): string => (origin === 'array' ? ' entries long' : '');

/** Two realms with one nick on one server would fight over it for ever. */
function refuseTwins(realms: (readonly [string, RealmSettings])[], file: string): void {
  const seen = new Map<string, string>();
  for (const [id, { servers, nick }] of realms) {
    const seat = `${nick} on ${servers[0].host}:${servers[0].port}`;
    const twin = seen.get(seat.toLowerCase());
    if (twin)
      throw new Problem(
        `realms.${twin} and realms.${id} in ${file} are both ${seat}. Give one another nick.`,
      );
    seen.set(seat.toLowerCase(), id);
  }
}

function camel(key: string): string {
  const lower =
    key === key.toUpperCase() ? key.toLowerCase() : key.replace(/^./, (first) => first.toLowerCase());
  return lower.replaceAll(/[_-]([a-z])/gi, (_, letter: string) => letter.toUpperCase());
}

function camelKeys(table: Table): Table {
  const convert = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(convert);
    return isTable(value) ? camelKeys(value) : value;
  };
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [camel(key), convert(value)]));
}

function spell(step: PropertyKey): string {
  if (typeof step === 'number') return ` (entry ${step + 1})`;
  return `.${String(step).replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
}
