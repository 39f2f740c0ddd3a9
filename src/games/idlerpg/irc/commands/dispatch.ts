import type { Sender } from '../../../../platform/irc/listener.ts';
import { WorldBusyError } from '../../../../runtime/errors.ts';
import { HashingBusyError } from '../../access/passwords.ts';
import { usageOf, type CommandName } from '../../locales/index.ts';
import type { Bot } from '../bot.ts';
import { accountCommands } from './account.ts';
import { adminCommands } from './admin.ts';
import type { Command, Question } from './command.ts';
import { helpCommand } from './help.ts';
import { questions } from './questions.ts';
import { Request } from './request.ts';

const playerCommands = { ...accountCommands, ...questions };

const commands: Record<CommandName, Command> = {
  ...playerCommands,
  ...adminCommands,
  help: helpCommand({ forPlayers: namesIn(playerCommands), forAdmins: namesIn(adminCommands) }),
};

function namesIn<Name extends CommandName>(table: Record<Name, Command>): Name[] {
  return Object.keys(table) as Name[];
}

function isCommand(name: string): name is CommandName {
  return Object.hasOwn(commands, name);
}

/** Carries out one private message. */
export async function answer(bot: Bot, sender: Sender, text: string): Promise<void> {
  const request = new Request(bot, sender);
  const [word = '', ...rest] = text.split(' ').filter(Boolean);
  try {
    await carryOut(request, word.toLowerCase(), rest.join(' '));
  } catch (error) {
    const isBusy = error instanceof WorldBusyError || error instanceof HashingBusyError;
    request.say(request.words(isBusy ? 'busy' : 'failed'));
    if (!isBusy) throw error;
  }
}

async function carryOut(request: Request, name: string, rest: string): Promise<void> {
  const { presence, settings } = request.bot;
  if (!presence.isSettled) return request.say(request.words('botIsOutside', { channel: settings.channel }));
  if (!isCommand(name)) return consult(request, () => [request.words('unknownCommand')]);

  const command = commands[name];
  const words = command.takes.exec(rest)?.slice(1);
  if (!words)
    return consult(request, () => [request.words('usage', { usage: usageOf(request.locale, name) })]);
  if ('ask' in command) return consult(request, (context) => command.ask(context, ...words));
  await consult(request, () => []);
  await command.run(request, ...words);
}

/** Finds out who is asking and answers them, in a single trip to Redis. */
async function consult(request: Request, ask: Question['ask']): Promise<void> {
  const { bot } = request;
  const texts = await bot.lease.world.read((reading) => {
    request.recognise(request.playerIn(reading.view));
    return ask({ ...reading, bot, locale: request.locale, player: request.player });
  });
  request.say(...texts);
}
