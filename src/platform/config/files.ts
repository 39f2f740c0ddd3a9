/** The syntax of the two settings files. No message quotes a line, since it may hold a secret. */
import { parse as parseDotenv } from 'dotenv';
import { parse as parseToml, TomlError } from 'smol-toml';
import { Problem } from '../../runtime/problem.ts';
import { readText } from './text.ts';

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

const CURLY_QUOTES = 'it has curly quotes; use plain ones (")';

/** What usually lies behind a line that TOML refuses. */
const CAUSES: [RegExp, string][] = [
  [/^[^"']*[“”„‘’«»]/, CURLY_QUOTES],
  [/^[^"']*[\u00A0\u2000-\u200B\u202F\uFEFF]/, 'it has an invisible or non-breaking space; type it again'],
  [/^\s*```/, 'remove the ``` lines that came along from the web page'],
  [/^\s*(;|\/\/)/, 'a comment starts with #'],
  [/^\s*[\w.-]+\s*:/, 'write name = value, with no colon'],
  [/=\s*\d+,\d+\s*(#|$)/, 'write a number with a decimal point, and no comma'],
  [/=\s*(True|False|TRUE|FALSE|yes|no|on|off)\s*(#|$)/, 'write true or false, in lower case'],
  [/=\s*"[^"]*\\[^"\\btnfru]/, "a backslash needs 'single quotes'"],
  [/^[^=]*=\s*(?!true|false)[A-Za-z./~]/, 'text needs "quotes" around it'],
];

export function readToml(path: string): Table | undefined {
  const text = readText(path);
  if (text === undefined) return undefined;
  try {
    return parseToml(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = (text.split('\n')[error.line - 1] ?? '').slice(0, 1000);
    const cause = CAUSES.find(([pattern]) => pattern.test(line))?.[1];
    const [complaint] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw new Problem(`${path}, line ${error.line}: ${cause ?? complaint}.`);
  }
}

/** Reads the lines whose name `isOurs`. Other programs share this file, so the rest may be anything. */
export function readDotenv(path: string, isOurs: (name: string) => boolean): Record<string, string> {
  const lines = readText(path)?.split('\n') ?? [];
  const entries = lines.flatMap((line, index) => {
    const [, name = '', sign, value = ''] =
      /^\s*(?:(?:export|set)\s+)?(\w+)\s*([=:])?\s*(.*)$/.exec(line) ?? [];
    if (!isOurs(name)) return [];
    const refuse = (cause: string): Problem => new Problem(`${path}, line ${index + 1}: ${cause}.`);
    if (!sign) throw refuse(`write ${name}=value`);
    if (/^[“”„‘’«»]/.test(value)) throw refuse(CURLY_QUOTES);
    if (/^(["'])(?!.*\1)/.test(value)) throw refuse('its quote is never closed');
    // dotenv would cut `irc://host/#idlerpg` at the #. As in a shell, only one after a space is a comment.
    const text = /^["']/.test(value) ? parseDotenv(`value=${value}`).value : value.replace(/(^|\s)#.*/, '');
    return [[name, text ?? ''] as const];
  });
  return Object.fromEntries(entries);
}
