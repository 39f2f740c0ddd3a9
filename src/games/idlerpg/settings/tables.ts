/** Reads a table of the config file, and says where a wrong value came from. */
import type { z } from 'zod';
import { isTable, type Table } from '../../../platform/config/files.ts';
import { nameOf, type Gathered } from '../../../platform/config/sources.ts';
import { Problem } from '../../../runtime/problem.ts';

export interface Source {
  /** Such as `realms.main`. */
  path: string;
  gathered: Gathered;
  /** The variables that values came from, by a path such as `sasl.account`. */
  variables: Map<string, string>;
}

export function parseTable<T>(schema: z.ZodType<T>, table: Table, source: Source): T {
  const { gathered, variables } = source;
  const { data, error } = schema.safeParse(table, { error: (issue) => explain(issue, gathered) });
  if (!error) return data;
  // A misspelt key also shows as a missing one, and the spelling is the cause.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  const path = [
    ...(issue?.path ?? []),
    ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
  ];
  const origin =
    variables.get(path.join('.')) ??
    variables.get(String(path[0])) ??
    `${source.path}${path.map(spell).join('')} in ${gathered.file}`;
  throw new Problem(`${origin} ${issue?.message}.`);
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

function camel(key: string): string {
  const lower =
    key === key.toUpperCase() ? key.toLowerCase() : key.replace(/^./, (first) => first.toLowerCase());
  return lower.replaceAll(/[_-]([a-z])/gi, (_, letter: string) => letter.toUpperCase());
}

export function camelKeys(table: Table): Table {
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
