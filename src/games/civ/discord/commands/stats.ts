import { userMention, type UserContextMenuCommandInteraction } from 'discord.js';
import { link, textCard } from '../../../../platform/discord/card.ts';
import { seasonAt } from '../../locales/seasons.ts';
import { statsWords } from '../../locales/stats.ts';
import { paths } from '../../site/paths.ts';
import { embedCard } from '../cards/embed.ts';
import { leaderboardEmbed, nationsCard } from '../cards/league.ts';
import { scopeOf } from '../cards/menu.ts';
import { Refused } from '../gateway/errors.ts';
import { personFrom } from '../people.ts';
import { overGateway, presentLeaders } from '../standings.ts';
import type { Commands } from './command.ts';
import { SHOW_PROFILE, SHOW_STATS } from './definitions.ts';

export const statsCommands: Commands = {
  'stats show': {
    replyStyle: 'public',
    async handle(exchange, { options, user, member }) {
      const other = options.getUser('user');
      const player = other ? personFrom(other, options.getMember('user')) : personFrom(user, member);
      const opening = exchange.opening(exchange.locale);
      await exchange.showMenu(
        await exchange.askGuild({ type: 'openStats', player, isPrivate: false, ...opening }),
      );
    },
  },

  'leaderboard show': {
    replyStyle: 'public',
    async handle(exchange, { options, guild }) {
      const season = await exchange.league.read(
        (view) => view.seasons[(options.getInteger('season') ?? view.season) - 1],
      );
      if (!season) throw new Refused({ reason: 'unknownSeason' });
      const leaders = await presentLeaders(exchange.league, season.number, overGateway(guild));
      await exchange.show(embedCard(leaderboardEmbed(exchange.locale, season, leaders)));
    },
  },

  nations: {
    replyStyle: 'public',
    async handle(exchange, { options }) {
      const card = await exchange.league.read((view) => {
        const scope = scopeOf(options.getString('period') === 'global' ? 'global' : 'season', view);
        const period = scope === 'all' ? scope : seasonAt(view.seasons, scope);
        return nationsCard(exchange.locale, period, view.leagueStats(scope), view.timeZone);
      });
      await exchange.show(card);
    },
  },
};

/** The entries in a member's Apps menu. They answer in private, and so in the caller's own language. */
export const memberCommands: Commands<UserContextMenuCommandInteraction> = {
  [SHOW_STATS]: {
    replyStyle: 'private',
    async handle(exchange, { targetUser, targetMember }) {
      const player = personFrom(targetUser, targetMember);
      const opening = exchange.opening(exchange.userLocale);
      await exchange.showMenu(
        await exchange.askGuild({ type: 'openStats', player, isPrivate: true, ...opening }),
      );
    },
  },

  [SHOW_PROFILE]: {
    replyStyle: 'private',
    async handle(exchange, { targetId: playerId }) {
      const { league } = exchange;
      const say = statsWords[exchange.userLocale];
      const url = league.app.config.publicUrl + paths.profile(league.guildId, playerId);
      const card = await league.read((view) => {
        if (!view.settings?.site) return textCard(say('siteOff'));
        if (view.games({ playerId }).total === 0) return textCard(say('noProfile'));
        return textCard(userMention(playerId), [link(url, say('profile'), '🌐')]);
      });
      await exchange.show(card);
    },
  },
};
