import { channelMention, type ChatInputCommandInteraction } from 'discord.js';
import { DEFAULT_LINKS, type Settings } from '../../../../../machines/civ/guild/types.ts';
import { isFailure } from '../../../../platform/discord/errors.ts';
import { isLinkable } from '../../../../platform/discord/links.ts';
import { membershipOf } from '../../../../platform/discord/permissions.ts';
import { isLocale } from '../../../../platform/wording/index.ts';
import { paths } from '../../site/paths.ts';
import { panelCard } from '../cards/panel.ts';
import { settingsCard } from '../cards/server.ts';
import { lines } from '../cards/text.ts';
import { faultText, inspectServer } from '../faults.ts';
import type { Exchange } from '../gateway/exchange.ts';
import type { ChannelPurpose } from '../needs.ts';
import { channelFault } from '../permissions.ts';
import type { Commands } from './command.ts';

export const serverCommands: Commands = {
  setup: {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { api, app, guildId } = exchange.league;
      const membership = await membershipOf(api, guildId);
      const before = await exchange.league.read((view) => view.settings);
      const defaults = { ...FIRST_SETTINGS, language: exchange.userLocale, ...before };
      const settings = { ...settingsFrom(interaction, defaults), name: membership.guild.name };

      await exchange.askGuild({ type: 'setup', settings });
      const faults = await inspectServer(api, membership, settings);
      if (settings.site && !isLinkable(app.config.publicUrl)) faults.push({ type: 'siteUnlinkable' });
      await exchange.show(settingsCard(settings, app.config.publicUrl + paths.league(guildId), faults));
    },
  },

  panel: {
    replyStyle: 'private',
    async handle(exchange, { channelId }) {
      await exchange.askGuild({ type: 'requestPanel' });
      try {
        await exchange.league.api.send(channelId, panelCard(exchange.locale), exchange.id);
        await exchange.tell(exchange.words('panelPosted'));
      } catch (error) {
        const warning =
          isFailure(error, 'forbidden') && (await warningAbout(exchange, 'gathering', channelId));
        if (!warning) throw error;
        await exchange.tell(warning);
      }
    },
  },

  'leaderboard place': {
    replyStyle: 'private',
    async handle(exchange, { options }) {
      const channelId = options.getChannel('channel', true).id;
      await exchange.askGuild({ type: 'placeLeaderboard', channelId });
      const placed = exchange.words('leaderboardPlaced', { channel: channelMention(channelId) });
      await exchange.tell(lines(placed, await warningAbout(exchange, 'leaderboard', channelId)));
    },
  },

  'leaderboard remove': {
    replyStyle: 'private',
    async handle(exchange) {
      await exchange.askGuild({ type: 'removeLeaderboard' });
      await exchange.tell(exchange.words('leaderboardRemoved'));
    },
  },
};

const FIRST_SETTINGS = {
  timeZone: 'UTC',
  moderatorRoleId: null,
  notifyRoleId: null,
  site: false,
  links: DEFAULT_LINKS,
};

/** An option that is left out keeps what it was. */
function settingsFrom(
  { options, guildId }: ChatInputCommandInteraction,
  before: Omit<Settings, 'name' | 'gatheringChannelId' | 'historyChannelId'>,
): Omit<Settings, 'name'> {
  const language = options.getString('language');
  const link = (type: keyof Settings['links']): string =>
    options.getString(`${type}-link`) ?? before.links[type];
  // Discord's list of roles has no "none", so @everyone stands for it.
  const role = (name: string, earlier: string | null): string | null => {
    const id = options.getRole(name)?.id ?? earlier;
    return id === guildId ? null : id;
  };
  return {
    gatheringChannelId: options.getChannel('gathering', true).id,
    historyChannelId: options.getChannel('history', true).id,
    language: isLocale(language) ? language : before.language,
    timeZone: options.getString('time-zone') ?? before.timeZone,
    moderatorRoleId: role('moderator-role', before.moderatorRoleId),
    notifyRoleId: role('notify-role', before.notifyRoleId),
    site: options.getBoolean('site') ?? before.site,
    links: { vanilla: link('vanilla'), patch: link('patch'), lek: link('lek') },
  };
}

async function warningAbout(
  { league, locale }: Exchange,
  purpose: ChannelPurpose,
  channelId: string,
): Promise<string | undefined> {
  const fault = await channelFault(
    league.api,
    await membershipOf(league.api, league.guildId),
    purpose,
    channelId,
  );
  return fault && `⚠️ ${faultText(locale, fault)}`;
}
