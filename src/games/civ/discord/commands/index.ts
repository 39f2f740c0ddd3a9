import type { CommandInteraction } from 'discord.js';
import type { LeagueRoute } from '../gateway/exchange.ts';
import { arrangementCommands } from './arrangements.ts';
import type { Command, Commands } from './command.ts';
import { gameCommands } from './game.ts';
import { optionsCommands } from './options.ts';
import { playerCommands } from './players.ts';
import { recordCommands } from './record.ts';
import { seasonCommands } from './seasons.ts';
import { serverCommands } from './server.ts';
import { sheetCommands } from './sheet.ts';
import { memberCommands, statsCommands } from './stats.ts';

const SLASH_COMMANDS: Commands = {
  ...serverCommands,
  ...optionsCommands,
  ...gameCommands,
  ...arrangementCommands,
  ...sheetCommands,
  ...recordCommands,
  ...seasonCommands,
  ...playerCommands,
  ...statsCommands,
};

export function commandRoute(interaction: CommandInteraction): LeagueRoute | undefined {
  const { commandName } = interaction;
  if (interaction.isUserContextMenuCommand()) return routeTo(memberCommands[commandName], interaction);
  if (!interaction.isChatInputCommand()) return undefined;

  const subcommand = interaction.options.getSubcommand(false);
  return routeTo(SLASH_COMMANDS[subcommand ? `${commandName} ${subcommand}` : commandName], interaction);
}

function routeTo<Interaction>(
  command: Command<Interaction> | undefined,
  interaction: Interaction,
): LeagueRoute | undefined {
  return (
    command && { replyStyle: command.replyStyle, run: (exchange) => command.handle(exchange, interaction) }
  );
}
