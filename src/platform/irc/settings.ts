/** The settings of one connection. A game's table extends them with its own. */
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { encodingNamed } from '../text.ts';
import { LOCALES } from '../wording/locale.ts';
import { parseIrcUrl } from './address.ts';
import { DEFAULT_PACE } from './output/pace.ts';

const MAX_COMMANDS = 10;
const LOGIN_COMMAND = /\b(auth|identify|login|oper|pass)\b/i;
const OLD_ENCODINGS = { en: 'windows-1252', uk: 'windows-1251' };

export const line = z.string().regex(/^\P{Cc}{1,300}$/u, 'must be one line of at most 300 characters');
const word = z.string().regex(/^[^\s\p{Cc}:][^\s\p{Cc}]{0,99}$/u, 'must be one word');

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

const nick = z.string().regex(/^[A-Za-z[-`{-}][\w[-`{-}-]{0,29}$/, 'must be a valid IRC nick');

const commands = z
  .array(
    line.regex(
      /^[a-z]+( |$)/i,
      'must be a line as the server takes it, such as "PRIVMSG ChanServ :OP {channel}"',
    ),
  )
  .max(MAX_COMMANDS)
  .default([]);

const sasl = z
  .strictObject({
    mechanism: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['plain', 'external']))
      .optional(),
    account: word.optional(),
    password: line.optional(),
  })
  .superRefine((login, context) => {
    const missing = (['account', 'password'] as const).find((key) => !login[key]);
    if (missing && login.mechanism !== 'external')
      context.addIssue({ code: 'custom', path: [missing], message: 'is missing' });
  });

const tls = z.strictObject({
  verify: z.boolean().default(true),
  caFile: line.optional(),
  certFile: line.optional(),
  /** Not needed if the key is in the certificate's file. */
  keyFile: line.optional(),
});

const table = z.strictObject({
  servers: z.tuple([server], server, 'must be a list of one or more irc:// or ircs:// addresses'),
  channel: channel.optional(),
  channelKey: word.optional(),
  nick: nick.default('Troupe'),
  username: word.default('troupe'),
  realname: line.default('Troupe'),
  serverPassword: line.optional(),
  sasl: sasl.optional(),
  nickserv: z
    .strictObject({ password: line, account: word.optional(), service: word.default('NickServ') })
    .optional(),
  tls: tls.prefault({}),
  bindAddress: z
    .string()
    .refine(isIP, 'must be an IP address of this computer, such as 192.0.2.7')
    .optional(),
  userModes: z
    .string()
    .regex(/^([+-][A-Za-z]{1,20}){1,4}$/, 'must be modes such as +B or +ix-w')
    .optional(),
  onConnect: commands,
  onJoin: commands,
  fallbackEncoding: z.string().refine(isCodePage, 'must be an encoding such as windows-1251').optional(),
  linesPerSecond: z.number().min(0).default(DEFAULT_PACE.linesPerSecond),
  burstLines: z.int().positive().default(DEFAULT_PACE.burstLines),
  locale: z.enum(LOCALES).default('en'),
});

type Table = z.output<typeof table>;

export type IrcSettings = Table & { channel: string };

/** The keys for a game's table, with the names that its bot goes by unless they are set. */
export function ircKeys(names: Pick<Table, 'nick' | 'username' | 'realname'>): typeof table.shape {
  return {
    ...table.shape,
    nick: nick.default(names.nick),
    username: word.default(names.username),
    realname: line.default(names.realname),
  };
}

/** The channel and its key may also come from the first server's address. */
export function withChannel<T extends Table>(settings: T, fallback: string): T & IrcSettings {
  const [first] = settings.servers;
  return {
    ...settings,
    channel: settings.channel ?? first.channel ?? fallback,
    channelKey: settings.channelKey ?? first.channelKey,
  };
}

/** For a game that adds no keys of its own. */
export const ircSettings = table.transform((settings) => withChannel(settings, '#troupe'));

/** Whether a change of settings takes a new connection. The language alone does not. */
export function needsReconnect(before: IrcSettings, after: IrcSettings): boolean {
  return table.keyof().options.some((key) => key !== 'locale' && !isDeepStrictEqual(before[key], after[key]));
}

/** Makes the paths of certificates absolute. */
export function withFilesIn<T extends Table>(dir: string, settings: T): T {
  const files = { ...settings.tls };
  for (const key of ['caFile', 'certFile', 'keyFile'] as const)
    if (files[key]) files[key] = resolve(dir, files[key]);
  return { ...settings, tls: files };
}

export function ircSecrets(settings: IrcSettings): (string | undefined)[] {
  const logins = [...settings.onConnect, ...settings.onJoin].filter((command) => LOGIN_COMMAND.test(command));
  return [
    settings.serverPassword,
    settings.channelKey,
    settings.sasl?.password,
    settings.nickserv?.password,
    ...settings.servers.map(({ password }) => password),
    // Q, X, NickServ and OPER all take the password last.
    ...logins.map((command) => command.trim().split(/ :?/).at(-1)),
  ];
}

/** How to read a line that is not UTF-8. By default, what the channel's language once used. */
export function fallbackEncodingOf({ fallbackEncoding, locale }: IrcSettings): string {
  return fallbackEncoding ?? OLD_ENCODINGS[locale];
}

function isCodePage(label: string): boolean {
  return encodingNamed(label)?.startsWith('utf-16') === false;
}
