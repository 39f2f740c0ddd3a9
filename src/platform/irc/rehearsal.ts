/** Arrives as the bot would, on a real connection, and reports what stands in its way. It says nothing aloud. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '../finding.ts';
import { silentLog } from '../log.ts';
import { formatServer, type IrcUrl } from './address.ts';
import { Connection } from './connection.ts';
import { listen } from './handlers.ts';
import type { IrcSettings } from './settings.ts';

const ARRIVAL_TIMEOUT_MS = 30_000;
/** How long services get to confirm a login, to give voice or ops, or to let the bot in after all. */
const SERVICES_TIMEOUT_MS = 5000;
/** With no login and no commands, only what a channel does for every newcomer is left to wait for. */
const GREETING_TIMEOUT_MS = 1000;
const POLL_MS = 50;
/** Such a command would take the nick from a bot that is running. */
const TAKES_NICK = /^NICK |\b(GHOST|RECOVER|REGAIN)\b/i;

export interface Expectations {
  /** Whether a process is running the bot, which should then be in the channel. */
  isRunning?: boolean;
  needsOps?: boolean;
}

export async function rehearse(
  server: IrcUrl,
  bot: IrcSettings,
  nick: string,
  expectations: Expectations,
): Promise<Finding[]> {
  const settings: IrcSettings = {
    ...bot,
    nick,
    nickserv: bot.nickserv && { ...bot.nickserv, account: bot.nickserv.account ?? bot.nick },
    onConnect: bot.onConnect.filter((command) => !TAKES_NICK.test(command)),
    onJoin: bot.onJoin.filter((command) => !TAKES_NICK.test(command)),
  };
  const connection = new Connection(server, { settings, log: silentLog }, {});
  const { channel } = connection;
  listen(connection);
  let ending: string | undefined;
  void connection.ended.then((reason) => (ending = reason));
  const until = async (timeoutMs: number, isDone: () => boolean): Promise<void> => {
    const deadlineMs = performance.now() + timeoutMs;
    while (!isDone() && !ending && performance.now() < deadlineMs) await sleep(POLL_MS);
  };
  const judge = (): Finding[] => [
    ...judgeLogin(connection),
    ...(channel.isInside ? judgeChannel(connection, bot.nick, expectations) : [keptOut(connection)]),
  ];

  await until(ARRIVAL_TIMEOUT_MS, () =>
    channel.isInside ? !channel.isCallingRoll : channel.obstacle !== undefined,
  );
  // The wait for services starts once they have been asked, which the pace may put off.
  await until(ARRIVAL_TIMEOUT_MS, () => !connection.queue.hasProtocolWaiting);
  const { state } = connection.account;
  const mayImprove =
    state === 'asking' || state === 'loggedIn' || settings.onConnect.length + settings.onJoin.length > 0;
  await until(
    mayImprove ? SERVICES_TIMEOUT_MS : GREETING_TIMEOUT_MS,
    () => !channel.isCallingRoll && judge().every(({ fix }) => !fix),
  );
  const findings = ending
    ? [
        {
          isOk: false,
          detail: `${formatServer(server)} hung up: ${ending}`,
          fix: 'Check on_connect and on_join.',
        },
      ]
    : judge();
  await connection.quit('Only checking.');
  return findings;
}

function judgeLogin({ account, settings }: Connection): Finding[] {
  if (account.state === 'loggedIn') return [{ isOk: true, detail: 'Services log the bot in' }];
  if (!settings.nickserv) return [];
  if (account.state === 'noService')
    return [
      {
        isOk: false,
        detail: `There is no ${account.service} on the network`,
        fix: 'Check nickserv.service.',
      },
    ];
  const detail = account.refusal ?? `${account.service} did not confirm the login`;
  return [{ isOk: false, detail, fix: 'Check nickserv.password and nickserv.account.' }];
}

function keptOut({ channel }: Connection): Finding {
  return {
    isOk: false,
    detail: `Cannot join ${channel.name}: ${channel.obstacle ?? 'the server did not answer'}`,
    fix: 'Check channel and channel_key, and ask its operators to let the bot in.',
  };
}

/** A bot that is there is judged itself, since it may have been given voice or ops by hand. */
function judgeChannel(
  connection: Connection,
  botNick: string,
  { isRunning, needsOps }: Expectations,
): Finding[] {
  const { roster, mute, name } = connection.channel;
  const present = roster.spellingOf(botNick);
  const nick = present ?? connection.nick;
  const muteReason = mute.foreseenFor(nick);
  const askForRank = (rank: string): string =>
    `Give the bot ${rank} in ${name}, or have on_join ask for that.`;
  const findings: Finding[] = [
    muteReason
      ? { isOk: false, detail: `The bot is mute in ${name}: ${muteReason}`, fix: askForRank('voice') }
      : { isOk: true, detail: `The bot can join ${name}, whose modes let it speak` },
  ];
  if (isRunning && !present) {
    const detail = `Troupe is running, but ${botNick} is not in ${name}`;
    findings.push({ isOk: false, detail, fix: 'It may be connecting still. Its log and /readyz say why.' });
  }
  if (needsOps && !roster.isOperator(nick))
    findings.push({
      isOk: true,
      detail: `The bot has no ops in ${name}, and cannot give voice`,
      fix: askForRank('ops'),
    });
  return findings;
}
