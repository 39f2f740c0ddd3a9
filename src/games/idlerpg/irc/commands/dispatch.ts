import type { Sender } from '../../../../platform/irc/listener.ts';
import { accountCommands } from '../../commands/account.ts';
import { adminCommands, connectionCommands } from '../../commands/admin.ts';
import type { Command } from '../../commands/command.ts';
import { questions } from '../../commands/questions.ts';
import { usageOf, type CommandName } from '../../locales/index.ts';
import { obey } from '../../places/orders.ts';
import type { BotParts } from '../parts.ts';
import { ClassicRequest } from './classic-request.ts';
import { entryCommands } from './entry.ts';
import { helpCommand } from './help.ts';
import { IrcRequest } from './request.ts';

const forPlayers = { ...entryCommands, ...accountCommands, ...questions };
const forAdmins = {
  ...adminCommands,
  ...connectionCommands((request: IrcRequest, order) =>
    obey(request.bot.holder, order, request, [request.bot]),
  ),
};

const commands: Record<CommandName, Command<IrcRequest>> = {
  ...forPlayers,
  ...forAdmins,
  help: helpCommand({ forPlayers: namesIn(forPlayers), forAdmins: namesIn(forAdmins) }),
};

function namesIn<Name extends CommandName>(table: Record<Name, Command<IrcRequest>>): Name[] {
  return Object.keys(table) as Name[];
}

function isCommand(name: string): name is CommandName {
  return Object.hasOwn(commands, name);
}

/** Carries out one private message. */
export function answer(bot: BotParts, sender: Sender, text: string): Promise<void> {
  const request =
    bot.realm.replies === 'classic' ? new ClassicRequest(bot, sender) : new IrcRequest(bot, sender);
  const [word = '', ...rest] = text.split(' ').filter(Boolean);
  return request.attempt(() => carryOut(request, word.toLowerCase(), rest.join(' ')));
}

async function carryOut(request: IrcRequest, name: string, rest: string): Promise<void> {
  const { presence, settings } = request.bot;
  if (presence.state !== 'open')
    return request.say(request.words('botIsOutside', { channel: settings.channel }));
  if (!isCommand(name)) return request.consult(() => [request.words('unknownCommand')]);
  if (name === 'whoami' && request instanceof ClassicRequest) return request.whoami();

  const command = commands[name];
  const words = command.takes.exec(rest)?.slice(1);
  if (!words)
    return request.consult(() => [request.words('usage', { usage: usageOf(request.locale, name) })]);
  if ('ask' in command) return request.consult((context) => command.ask(context, ...words));
  await request.consult();
  await command.run(request, ...words);
}
