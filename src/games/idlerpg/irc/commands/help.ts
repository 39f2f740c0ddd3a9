import type { Action } from '../../commands/command.ts';
import { explainCommand, explainTopic, TOPICS, usageOf, type CommandName } from '../../locales/index.ts';
import { help } from '../../locales/words.ts';
import { paths } from '../../site/paths.ts';
import type { IrcRequest } from './request.ts';

export function helpCommand({
  forPlayers,
  forAdmins,
}: Record<'forPlayers' | 'forAdmins', CommandName[]>): Action<IrcRequest> {
  const commands: CommandName[] = [...forPlayers, ...forAdmins, 'help'];
  return {
    takes: /^([^ ]*)/,
    run: (request, word) =>
      request.consult(({ view, locale, player }) => {
        const { bot } = request;
        const command = commands.find((name) => name === word.toLowerCase());
        const topic = TOPICS.find((name) => name === word.toLowerCase());
        const answers = [
          ...(command
            ? [`${usageOf(locale, command)} — ${explainCommand(locale, command, view.rules)}`]
            : []),
          ...(topic ? [explainTopic(locale, topic, view.rules)] : []),
        ];
        if (answers.length > 0) return answers;

        const say = help[locale];
        const nick = bot.network.connection?.nick ?? bot.settings.nick;
        const url = bot.app.config.publicUrl + paths.help(bot.world.id);
        return [
          word ? say('unknownWord') : say('intro', { channel: bot.settings.channel, bot: nick }),
          say('contents', { commands: listed(forPlayers), topics: TOPICS.join(', '), url }),
          ...(player?.admin ? [say('adminContents', { commands: listed(forAdmins) })] : []),
        ];
      }),
  };
}

function listed(commands: CommandName[]): string {
  return commands.join(', ').toUpperCase();
}
