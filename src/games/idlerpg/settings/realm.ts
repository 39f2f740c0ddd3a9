/** One realm's settings: a `[realms.ID]` table of the config file. */
import { z } from 'zod';
import { DEFAULT_RULES, RULE_LIMITS, type Rules } from '../../../../machines/idlerpg/rules/book.ts';
import { MAX_CHARACTERS, MAX_NPCS } from '../../../../machines/idlerpg/settings.ts';
import { LOCALES } from '../../../platform/wording/locale.ts';

const PLAIN_PORT = 6667;
const TLS_PORT = 6697;
const MAX_TALES = 1_000;
const OLD_ENCODINGS = { en: 'windows-1252', uk: 'windows-1251' };

export interface ServerAddress {
  host: string;
  port: number;
  tls: boolean;
}

export interface IrcUrl extends ServerAddress {
  channel?: string;
  channelKey?: string;
  password?: string;
}

/** Reads `ircs://[:password@]host[:port][/channel][?key=KEY]`, with or without the channel's `#`. */
export function parseIrcUrl(text: string): IrcUrl | undefined {
  try {
    const url = new URL(text.trim().replaceAll('#', '%23'));
    if (!['irc:', 'ircs:'].includes(url.protocol) || !url.hostname) return undefined;
    const tls = url.protocol === 'ircs:';
    const name = decodeURIComponent(url.pathname.slice(1));
    const channelKey = url.searchParams.get('key');
    return {
      host: url.hostname.toLowerCase().replace(/^\[(.*)\]$/, '$1'),
      port: Number(url.port || (tls ? TLS_PORT : PLAIN_PORT)),
      tls,
      ...(name && { channel: /^[#&]/.test(name) ? name : `#${name}` }),
      ...(channelKey && { channelKey }),
      ...(url.password && { password: decodeURIComponent(url.password) }),
    };
  } catch {
    return undefined;
  }
}

export function formatServer({ host, port, tls }: ServerAddress): string {
  return `${tls ? 'ircs' : 'irc'}://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

const line = z.string().regex(/^\P{Cc}{1,300}$/u, 'must be one line of at most 300 characters');
const word = z.string().regex(/^[^\s\p{Cc}:][^\s\p{Cc}]{0,99}$/u, 'must be one word');
const count = z.int().positive();
const point = z.strictObject({ x: z.int().min(0), y: z.int().min(0) });
const tales = z.array(line).max(MAX_TALES).default([]);

const channel = z
  .string()
  .regex(/^[#&][^\s\p{Cc},]{1,63}$/u, 'must be a channel name such as #idlerpg, with no space or comma');

const extras = z.object({
  channel: channel.optional(),
  channelKey: word.optional(),
  password: line.optional(),
});

const server = z.string().transform((text, context) => {
  const url = parseIrcUrl(text);
  if (!url) context.addIssue('must look like irc://host:6667/channel or ircs://host:6697/channel');
  else if (!extras.safeParse(url).success)
    context.addIssue('has a channel, key or password that IRC does not allow');
  return url ?? z.NEVER;
});

function rule(name: keyof Rules, kind: z.ZodNumber = z.int()): z.ZodDefault<z.ZodNumber> {
  const [min, max] = RULE_LIMITS[name];
  return kind.min(min).max(max).default(DEFAULT_RULES[name]);
}

const rules = z.strictObject({
  baseSeconds: rule('baseSeconds'),
  levelStep: rule('levelStep', z.number()),
  penaltyStep: rule('penaltyStep', z.number()),
  penaltyCapSeconds: rule('penaltyCapSeconds'),
  mapWidth: rule('mapWidth'),
  mapHeight: rule('mapHeight'),
  splitWaitSeconds: rule('splitWaitSeconds'),
});

/** A realm's own wording. An empty list keeps Troupe's. */
const texts = z.strictObject({
  calamities: tales,
  godsends: tales,
  vigils: tales,
  journeys: z
    .array(z.strictObject({ text: line, waypoints: z.tuple([point, point]) }))
    .max(MAX_TALES)
    .default([]),
});

/** Each limit counts for one host, so a stranger's guesses never lock the owner out. 0 lifts a limit. */
const limits = z.strictObject({
  registrationsPerHour: z.int().min(0).default(12),
  wrongPasswordsPerHour: z.int().min(0).default(20),
});

const table = z.strictObject({
  servers: z.tuple([server], server, 'must be a list of one or more irc:// or ircs:// addresses'),
  channel: channel.optional(),
  channelKey: word.optional(),
  nick: z
    .string()
    .regex(/^[A-Za-z[-`{-}][\w[-`{-}-]{0,29}$/, 'must be a valid IRC nick')
    .default('IdleRPG'),
  username: word.default('idlerpg'),
  realname: line.default('IdleRPG on Troupe'),
  serverPassword: line.optional(),
  sasl: z.strictObject({ account: word, password: line }).optional(),
  nickserv: z
    .strictObject({ password: line, account: word.optional(), service: word.default('NickServ') })
    .optional(),
  tls: z.strictObject({ verify: z.boolean().default(true), caFile: line.optional() }).prefault({}),
  fallbackEncoding: z.string().refine(isEncoding, 'must be an encoding such as windows-1251').optional(),
  /** One line in two seconds is what RFC 1459 promises that every server takes. 0 turns pacing off. */
  linesPerSecond: z.number().min(0).default(0.5),
  burstLines: count.default(5),
  locale: z.enum(LOCALES).default('en'),
  speed: z.number().positive().max(1_000_000).default(1),
  maxCharacters: count.max(MAX_CHARACTERS).default(MAX_CHARACTERS),
  npcs: z.int().min(0).max(MAX_NPCS).default(0),
  voiceOnLogin: z.boolean().default(false),
  topInTopic: z.boolean().default(false),
  rules: rules.prefault({}),
  texts: texts.prefault({}),
  limits: limits.prefault({}),
});

/** The channel and its key may also come from the first server's address. */
export const realmSettings = table.transform((realm) => ({
  ...realm,
  channel: realm.channel ?? realm.servers[0].channel ?? '#idlerpg',
  channelKey: realm.channelKey ?? realm.servers[0].channelKey,
}));

export type RealmSettings = z.output<typeof realmSettings>;
export type RealmSettingsInput = z.input<typeof realmSettings>;

/** How to read a line that is not UTF-8. By default, what the realm's language once used. */
export function fallbackEncodingOf({ fallbackEncoding, locale }: RealmSettings): string {
  return fallbackEncoding ?? OLD_ENCODINGS[locale];
}

function isEncoding(label: string): boolean {
  try {
    return !new TextDecoder(label).encoding.startsWith('utf-16');
  } catch {
    return false;
  }
}
