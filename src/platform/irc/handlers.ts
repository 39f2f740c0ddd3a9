/** One handler for each IRC event. They keep the roster, and tell the listener what concerns the game. */
import type { Events, Line, Message } from 'irc-framework';
import manifest from '../../../package.json' with { type: 'json' };
import type { Connection } from './connection.ts';
import { notice } from './output/lines.ts';

type Handlers = { [Name in keyof Events]?: (connection: Connection, event: Events[Name]) => void };
type Talk = Pick<Message, 'target' | 'nick' | 'message' | 'batch'>;

const JOIN_REFUSALS = new Set([
  'banned_from_channel',
  'bad_channel_key',
  'channel_is_full',
  'invite_only_channel',
  'too_many_channels',
]);

/** What some servers answer in place of 404. */
const NEEDS_ACCOUNT_TO_SPEAK = new Set(['415', '477']);

const handlers: Handlers = {
  join(connection, event) {
    const { channel, listener, splits, hostCycles, client } = connection;
    if (!channel.is(event.channel)) return;
    if (connection.isMe(event.nick)) {
      channel.entered();
      return splits.start(client.network.ircd);
    }
    const who = connection.identify(event, event.account || undefined);
    const isCycle = hostCycles.onJoin(who);
    channel.roster.add(who.nick);
    channel.roster.setAccount(who.nick, who.account);
    if (isCycle) listener.changed?.(who);
    else listener.joined?.(who);
  },

  part(connection, event) {
    const { channel, listener } = connection;
    if (!channel.is(event.channel)) return;
    if (connection.isMe(event.nick)) return channel.removed('made to leave');
    const who = connection.identify(event);
    if (channel.remove(who.nick)) listener.parted?.(who);
  },

  kick(connection, event) {
    const { channel, listener } = connection;
    if (!channel.is(event.channel)) return;
    if (connection.isMe(event.kicked)) return channel.removed(`kicked by ${event.nick || event.hostname}`);
    const nick = channel.roster.spellingOf(event.kicked);
    if (!nick) return;
    const account = channel.roster.accountOf(nick);
    channel.remove(nick);
    listener.kicked?.(nick, account);
  },

  quit(connection, event) {
    const { channel, listener, splits, hostCycles, recipients } = connection;
    if (connection.isMe(event.nick)) return;
    const who = connection.identify(event);
    connection.nickClaim.onFreed(who.nick);
    if (!channel.remove(who.nick)) return recipients.forget(who.nick);
    const isSplit = event.batch?.type === 'netsplit' || splits.isSplit(event.message);
    hostCycles.onQuit(who, event.message, () => {
      recipients.forget(who.nick);
      listener.quit?.(who, isSplit);
    });
  },

  nick(connection, event) {
    const { channel, listener, hostCycles, recipients } = connection;
    hostCycles.settle();
    recipients.rename(event.nick, event.new_nick);
    const isMember = channel.rename(event.nick, event.new_nick);
    if (connection.isMe(event.nick)) {
      connection.nick = event.new_nick;
      if (!connection.isMe(connection.settings.nick)) return;
      connection.account.onNickRegained();
      return channel.onNickRegained();
    }
    connection.nickClaim.onFreed(event.nick);
    if (isMember) listener.renamed?.(event.nick, connection.identify({ ...event, nick: event.new_nick }));
  },

  account(connection, event) {
    const { channel, listener } = connection;
    channel.roster.setAccount(event.nick, event.account);
    if (channel.roster.has(event.nick)) listener.changed?.(connection.identify(event));
  },

  'user updated'(connection, { nick, new_ident: ident, new_hostname: hostname }) {
    if (!ident || !hostname || !connection.channel.roster.has(nick)) return;
    connection.listener.changed?.(connection.identify({ nick, ident, hostname }));
  },

  privmsg(connection, event) {
    if (!connection.isMe(event.target)) return overhear(connection, event);
    if (!event.nick || connection.isMe(event.nick)) return;
    const { channel, listener, recipients, queue } = connection;
    const who = connection.identify(event, event.account);
    const recipient = recipients.find(who.nick);
    const reply = (text: string): void => queue.reply(recipient, notice(recipient, text));
    listener.asked?.({ who, isMember: channel.roster.has(who.nick), recipient, reply }, event.message);
  },

  // A notice is never answered, or two bots could talk for ever.
  notice(connection, event) {
    const { account, nickClaim } = connection;
    if (!connection.isMe(event.target) || !account.isService(event.nick)) return overhear(connection, event);
    account.onNotice(event.message);
    nickClaim.onServiceNotice();
  },
  action: overhear,
  'ctcp response': overhear,

  'ctcp request'(connection, event) {
    if (!connection.isMe(event.target)) return overhear(connection, event);
    if (event.type !== 'VERSION' || !event.nick) return;
    const to = connection.recipients.find(event.nick);
    connection.queue.reply(to, [{ to, text: `\x01VERSION Troupe ${manifest.version}\x01` }]);
  },

  topic({ channel }, event) {
    if (channel.is(event.channel)) channel.topic = event.topic;
  },

  'server links'({ splits }, { links = [] }) {
    splits.onLinks(links.map((link) => link.address));
  },

  mode({ channel }, { target, nick, modes }) {
    if (channel.is(target)) for (const change of modes) channel.onMode(change, nick);
  },

  'channel info'({ channel }, event) {
    if (channel.is(event.channel)) for (const { mode } of event.modes ?? []) channel.mute.onMode(mode);
  },

  loggedin({ account, channel }) {
    account.become('loggedIn');
    channel.mute.forgetRefusal();
  },

  loggedout: ({ account }) => account.become('anonymous'),

  'irc error'(connection, { error, reason = error, ...about }) {
    const { channel, account } = connection;
    if (error === 'no_such_nick' && account.state === 'asking' && account.isService(about.nick ?? ''))
      account.become('noService');
    if (!channel.is(about.channel)) return;
    if (JOIN_REFUSALS.has(error)) channel.refused(reason);
    if (error === 'cannot_send_to_channel') channel.mute.onLineRefused(reason);
    if (error !== 'chanop_privs_needed') return;
    channel.voices.onRefused();
    connection.warnOfRights();
  },

  // Each server has refusals of its own: for want of an account, of TLS, of an operator's rights.
  'unknown command'({ channel }, { command, params }) {
    if (!/^[459]\d\d$/.test(command) || !channel.is(params[1])) return;
    const reason = params.at(-1) ?? command;
    if (!channel.isInside) channel.refused(reason);
    else if (NEEDS_ACCOUNT_TO_SPEAK.has(command)) channel.mute.onLineRefused(reason);
  },
};

/** Replies that the library ignores, or would gather into a large object for each member. */
const numerics: Record<string, (connection: Connection, line: Line) => void> = {
  RPL_NAMEREPLY({ channel }, { params }) {
    if (channel.is(params[2])) channel.onNames(params[3] ?? '');
  },
  RPL_ENDOFNAMES({ channel }, { params }) {
    if (channel.is(params[1])) channel.onEndOfNames();
  },
  ERR_LINKCHANNEL({ channel }, { params: [, from, to = ''] }) {
    if (channel.is(from)) channel.forwarded(to);
  },
};

/** Some servers replay a channel's history to whoever joins. That was paid for at the time. */
function overhear({ channel, listener }: Connection, { target, nick, message, batch }: Talk): void {
  if (channel.isInside && channel.is(target) && batch?.type !== 'chathistory')
    listener.spoke?.(nick, message);
}

/** Most lines are plain talk in the channel. The library would make four events of each. */
function shortenTalk(connection: Connection): void {
  const commands = connection.client.command_handler;
  const { PRIVMSG: theLongWay } = commands.handlers;
  commands.addHandler('PRIVMSG', (line, commandHandler) => {
    const { nick, params, batch } = line;
    const [target, message = ''] = params;
    const isPlain = params.length === 2 && target === connection.channel.name && !message.startsWith('\x01');
    if (isPlain) overhear(connection, { target, nick, message, batch });
    else theLongWay(line, commandHandler);
  });
}

export function listen(connection: Connection): void {
  const { client } = connection;
  const attach = <Name extends keyof Events>(name: Name): void => {
    client.on(name, (event) => handlers[name]?.(connection, event));
  };
  for (const name of Object.keys(handlers) as (keyof Events)[]) attach(name);
  for (const [name, handler] of Object.entries(numerics)) {
    client.command_handler.addHandler(name, (line) => handler(connection, line));
  }
  shortenTalk(connection);
}
