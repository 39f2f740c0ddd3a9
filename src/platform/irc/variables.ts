/** Variables for the keys of one connection. They hold logins, so they must never reach a second network. */
import { resolve } from 'node:path';
import * as z from 'zod';
import { isTable, type Table } from '../config/files.ts';
import type { Gathered } from '../config/sources.ts';
import { text } from '../config/values.ts';

const commands = z.union(
  [z.array(z.string()), text.transform((lines) => lines.split(/\s*\n\s*/))],
  'must be text, with one command on each line',
);

export const connectionVariables = {
  IRC_USER_MODES: text.optional(),
  IRC_ON_CONNECT: commands.optional(),
  IRC_ON_JOIN: commands.optional(),
  IRC_BIND_ADDRESS: text.optional(),
  IRC_SASL_MECHANISM: text.optional(),
  IRC_SASL_ACCOUNT: text.optional(),
  IRC_SASL_PASSWORD: text.optional(),
  IRC_NICKSERV_ACCOUNT: text.optional(),
  IRC_NICKSERV_PASSWORD: text.optional(),
  IRC_TLS_CA_FILE: text.optional(),
  IRC_TLS_CERT_FILE: text.optional(),
  IRC_TLS_KEY_FILE: text.optional(),
};

type Name = keyof typeof connectionVariables;

/** The key that each stands for, and the key within it if that is a table. */
const KEYS: [name: Name, key: string, inner?: string][] = [
  ['IRC_USER_MODES', 'userModes'],
  ['IRC_ON_CONNECT', 'onConnect'],
  ['IRC_ON_JOIN', 'onJoin'],
  ['IRC_BIND_ADDRESS', 'bindAddress'],
  ['IRC_SASL_MECHANISM', 'sasl', 'mechanism'],
  ['IRC_SASL_ACCOUNT', 'sasl', 'account'],
  ['IRC_SASL_PASSWORD', 'sasl', 'password'],
  ['IRC_NICKSERV_ACCOUNT', 'nickserv', 'account'],
  ['IRC_NICKSERV_PASSWORD', 'nickserv', 'password'],
  ['IRC_TLS_CA_FILE', 'tls', 'caFile'],
  ['IRC_TLS_CERT_FILE', 'tls', 'certFile'],
  ['IRC_TLS_KEY_FILE', 'tls', 'keyFile'],
];

/**
 * Writes the variables that are set over a connection's table. `places` tells where each came from, by a path
 * such as `sasl.account`.
 */
export function withVariables(
  table: Table,
  values: Partial<Record<Name, unknown>>,
  { settings }: Gathered,
): { table: Table; places: Map<string, string> } {
  const merged = { ...table };
  const places = new Map<string, string>();
  for (const [name, key, inner] of KEYS) {
    const written = settings.get(name);
    if (!written) continue;
    const value = name.endsWith('_FILE') ? resolve(written.dir, String(written.value)) : values[name];
    merged[key] = inner ? { ...(isTable(merged[key]) && merged[key]), [inner]: value } : value;
    places.set(inner ? `${key}.${inner}` : key, written.place);
    for (const [sibling, , part] of KEYS.filter((other) => other[1] === key && !(key in table))) {
      if (!settings.has(sibling))
        places.set(`${key}.${part}`, `${sibling}, which goes with ${written.place},`);
    }
  }
  return { table: merged, places };
}
