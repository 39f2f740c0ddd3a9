/** `/options`: what an administrator turns on for a public server. */
import type { ChatInputCommandInteraction } from 'discord.js';
import { HONOURS } from '../../../../../machines/civ/roles/honours.ts';
import { MAX_READY_MINUTES } from '../../../../../machines/civ/rules/limits.ts';
import { membershipOf, type Membership } from '../../../../platform/discord/permissions.ts';
import { honourLabel, OPTIONS_COMMAND_WORDS, ROLE_WORDS } from '../../locales/options.ts';
import { optionsCard } from '../cards/options.ts';
import { Refused } from '../gateway/errors.ts';
import type { Exchange } from '../gateway/exchange.ts';
import { channelFault } from '../permissions.ts';
import { isEarnable, roleFaults } from '../roles.ts';
import { Builder, forAdministrators, required } from './builders.ts';
import type { Command, Commands } from './command.ts';
import { nationFrom } from './game.ts';

type GuildRequest = Parameters<Exchange['askGuild']>[0];

const { command, subcommand, flag, count, suggested, oneOf, channel } = new Builder(OPTIONS_COMMAND_WORDS);

const enabled = required(flag('enabled'));

export const OPTIONS_DEFINITION = forAdministrators(
  command(
    'options',
    subcommand('show'),
    subcommand('votes', enabled),
    subcommand('substitutes', enabled),
    subcommand('redrafts', enabled),
    subcommand('hosts-manage', enabled),
    subcommand('ready-expires', count('minutes', MAX_READY_MINUTES)),
    subcommand('standing-ban', required(suggested('nation'))),
    subcommand('role', required(oneOf('for', HONOURS, honourLabel)), new Builder(ROLE_WORDS).role('role')),
    subcommand('log', channel('channel')),
  ),
);

export const optionsCommands: Commands = {
  'options show': changing(() => ({ type: 'setOptions', changes: {} })),

  'options votes': switching('votes'),
  'options substitutes': switching('substitutes'),
  'options redrafts': switching('redrafts'),
  'options hosts-manage': switching('hostsManage'),

  'options ready-expires': changing(({ options }) => ({
    type: 'setOptions',
    changes: { readyMinutes: options.getInteger('minutes') },
  })),

  'options standing-ban': changing(({ options }) => ({
    type: 'toggleStandingBan',
    nation: nationFrom(options.getString('nation', true)),
  })),

  'options role': changing(({ options }, { guild }) => {
    const honour = HONOURS.find((each) => String(each) === options.getString('for', true));
    // As in /setup, @everyone stands for no role.
    const role = guild.roles.find(({ id }) => id === options.getRole('role')?.id && id !== guild.id);
    if (honour === undefined || (role && !isEarnable(role))) throw new Refused({ reason: 'roleNotEarnable' });
    return { type: 'setRole', honour, roleId: role?.id ?? null };
  }),

  'options log': changing(({ options }) => ({
    type: 'setOptions',
    changes: { logChannelId: options.getChannel('channel')?.id ?? null },
  })),
};

function switching(name: 'votes' | 'substitutes' | 'redrafts' | 'hostsManage'): Command {
  return changing(({ options }) => ({
    type: 'setOptions',
    changes: { [name]: options.getBoolean('enabled', true) },
  }));
}

/** Answers with all the options as they then stand, and with whatever will keep one from working. */
function changing(
  request: (interaction: ChatInputCommandInteraction, membership: Membership) => GuildRequest,
): Command {
  return {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { league, locale } = exchange;
      const membership = await membershipOf(league.api, league.guildId);
      await exchange.askGuild(request(interaction, membership));
      const options = await league.read((view) => view.options);
      const fault =
        options.logChannelId && (await channelFault(league.api, membership, 'log', options.logChannelId));
      const faults = [...roleFaults(membership, Object.values(options.roleIds)), ...(fault ? [fault] : [])];
      await exchange.show(optionsCard(locale, options, faults));
    },
  };
}
