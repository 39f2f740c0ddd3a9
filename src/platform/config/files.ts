/** The syntax of the two settings files. No message quotes a line, since it may hold a secret. */
import { parse as parseDotenv } from 'dotenv';
import { parse as parseToml, TomlError } from 'smol-toml';
import { Problem } from '../../runtime/problem.ts';
import { readText } from './text.ts';

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

const CURLY_QUOTES = '“”„‘’«»';
const USE_PLAIN_QUOTES = 'it has curly quotes; use plain ones (")';
const SWITCH_WORDS = new Set(['true', 'false', 'yes', 'no', 'on', 'off']);

/** What usually lies behind the character at which the parser stops. */
const CAUSES: [characters: string, cause: string][] = [
  [CURLY_QUOTES, USE_PLAIN_QUOTES],
  [
    '\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\uFEFF',
    'it has an invisible or non-breaking space; type it again',
  ],
  ['`', 'remove the ``` lines that came along from the web page'],
  [':', 'write name = value, with no colon'],
];

export function readToml(path: string): Table | undefined {
  const text = readText(path);
  if (text === undefined) return undefined;
  try {
    return parseToml(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Problem(
      `${path}, line ${error.line}: ${causeOf(error, text.split('\n')[error.line - 1] ?? '')}.`,
    );
  }
}

function causeOf({ message, column }: TomlError, line: string): string {
  const [complaint = ''] = message.replace('Invalid TOML document: ', '').split('\n');
  const rest = line.slice(column - 1);
  const character = rest[0] ?? '\n';
  if (complaint.includes('escape')) return "a backslash needs 'single quotes'";
  const usual = CAUSES.find(([characters]) => characters.includes(character));
  if (usual) return usual[1];
  if (complaint.includes('key') && ';/'.includes(character)) return 'a comment starts with #';
  if (complaint.includes('numeric') && character === ',')
    return 'write a number with a decimal point, and no comma';
  if (complaint !== 'invalid value') return complaint;
  const [value = ''] = rest.toLowerCase().split('#');
  if (value.trim() === '') return complaint;
  return SWITCH_WORDS.has(value.trim())
    ? 'write true or false, in lower case'
    : 'text needs "quotes" around it';
}

/**
 * Reads the lines whose name `isOurs`. Other programs share this file, so the rest may be anything.
 * It goes line by line, since dotenv passes over a faulty one without a word.
 */
export function readDotenv(path: string, isOurs: (name: string) => boolean): Record<string, string> {
  const lines = readText(path)?.split('\n') ?? [];
  const entries = lines.flatMap((line, index) => {
    const [, name = '', sign, value = ''] =
      /^\s*(?:(?:export|set)\s+)?(\w+)\s*([=:])?\s*(.*)$/.exec(line) ?? [];
    if (!isOurs(name)) return [];
    const refuse = (cause: string): Problem => new Problem(`${path}, line ${index + 1}: ${cause}.`);
    if (!sign) throw refuse(`write ${name}=value`);
    if (CURLY_QUOTES.includes(value[0] ?? ' ')) throw refuse(USE_PLAIN_QUOTES);
    if (/^(["'])(?!.*\1)/.test(value)) throw refuse('its quote is never closed');
    // dotenv would cut `irc://host/#idlerpg` at the #. As in a shell, only one after a space is a comment.
    const text = /^["']/.test(value) ? parseDotenv(`value=${value}`).value : value.replace(/(^|\s)#.*/, '');
    return [[name, text ?? ''] as const];
  });
  return Object.fromEntries(entries);
}
