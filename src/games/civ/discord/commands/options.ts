/** `/options`: what an administrator turns on for a public server. */
import {
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  type ChatInputCommandInteraction,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { OPTIONS_COMMAND_WORDS } from '../../locales/options.ts';
import { optionsCard } from '../cards/options.ts';
import type { Exchange } from '../gateway/exchange.ts';
import { channelFault, membershipOf } from '../permissions.ts';
import type { Command, Commands } from './command.ts';
import { worded, type Wording } from './wording.ts';

type Name = keyof typeof OPTIONS_COMMAND_WORDS;
type GuildRequest = Parameters<Exchange['askGuild']>[0];

const named = (name: Name): Wording => worded(OPTIONS_COMMAND_WORDS, name);

function subcommand(
  name: Name,
  ...options: APIApplicationCommandBasicOption[]
): APIApplicationCommandSubcommandOption {
  return { ...named(name), type: Type.Subcommand, options };
}

export const OPTIONS_DEFINITION: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  ...named('options'),
  type: ApplicationCommandType.ChatInput,
  contexts: [InteractionContextType.Guild],
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  options: [
    subcommand('show'),
    subcommand('log', { ...named('channel'), type: Type.Channel, channel_types: [ChannelType.GuildText] }),
  ],
};

export const optionsCommands: Commands = {
  'options show': changing(() => ({ type: 'setOptions', changes: {} })),

  'options log': changing(({ options }) => ({
    type: 'setOptions',
    changes: { logChannelId: options.getChannel('channel')?.id ?? null },
  })),
};

/** Answers with all the options as they then stand, and with whatever will keep one from working. */
function changing(request: (interaction: ChatInputCommandInteraction) => GuildRequest): Command {
  return {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { league, locale } = exchange;
      await exchange.askGuild(request(interaction));
      const options = await league.read((view) => view.options);
      const membership = await membershipOf(league.api, league.guildId);
      const fault =
        options.logChannelId && (await channelFault(league.api, membership, 'log', options.logChannelId));
      await exchange.show(optionsCard(locale, options, fault ? [fault] : []));
    },
  };
}
