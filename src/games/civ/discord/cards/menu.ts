import type { Menu, Period } from '../../../../../machines/civ/menu/types.ts';
import type { LeagueView, Scope } from '../../../../../machines/civ/view/types.ts';
import type { Card } from '../../../../platform/discord/card.ts';
import { seasonAt } from '../../locales/seasons.ts';
import { embedCard } from './embed.ts';
import { banMenu } from './gathering.ts';
import { playerList, statsControls, statsEmbed } from './stats.ts';

export function menuCard({ id, language, screen }: Menu, view: LeagueView): Card {
  switch (screen.type) {
    case 'bans':
      return banMenu(language, id, screen.page);
    case 'playerList':
      return playerList(language, id);
    case 'stats': {
      const stats = view.playerStats(screen.player.id, scopeOf(screen.period, view));
      return embedCard(
        statsEmbed(language, screen, stats, seasonAt(view.seasons, view.season)),
        ...statsControls(language, id, screen),
      );
    }
  }
}

export function scopeOf(period: Period, { season }: LeagueView): Scope {
  return period === 'season' ? season : 'all';
}
