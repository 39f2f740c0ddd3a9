import { ComponentType, type APIEmbed, type APIEmbedField } from 'discord.js';
import {
  PERIODS,
  TABS,
  type Period,
  type MenuScreen,
  type Tab,
} from '../../../../../machines/civ/menu/types.ts';
import { rankIcon } from '../../../../../machines/civ/rules/rating.ts';
import type { NationScore, Relation, Score } from '../../../../../machines/civ/rules/stats.ts';
import type { PlayerStats } from '../../../../../machines/civ/view/types.ts';
import { button, column, list, textCard, type Card, type Widget } from '../../../../platform/discord/card.ts';
import { plain } from '../../../../platform/discord/text.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import {
  ACHIEVEMENT_NAMES,
  achievementGoal,
  nationLabel,
  TITLE_NAMES,
  victoryLabel,
} from '../../locales/names.ts';
import { seasonTitle, type NamedSeason } from '../../locales/seasons.ts';
import { statsWords } from '../../locales/stats.ts';
import { controlId, listId } from '../controls.ts';
import { bar, boldName, dotted, lines, percent } from './text.ts';

export type StatsScreen = Extract<MenuScreen, { type: 'stats' }>;

interface Section {
  heading: string;
  text?: string | false;
  fields?: APIEmbedField[];
}

/** Discord spreads a row's columns evenly, so a short row needs filling to line up. */
const SPACER = column('\u200b', '\u200b');

const TAB_ICONS: Record<Tab, string> = { record: '⚔️', style: '🎭', relations: '🤝', achievements: '🏅' };
const PERIOD_ICONS: Record<Period, string> = { season: '📅', global: '🌍' };

const SECTIONS: Record<Tab, (locale: Locale, stats: PlayerStats) => Section> = {
  record(locale, { games, wins, winRate, streak, bestStreak }) {
    const say = statsWords[locale];
    return {
      heading: say('recordHeading'),
      fields: [
        column(say('games'), games),
        column(say('wins'), wins),
        column(say('winRate'), percent(winRate)),
        column(say('streak'), streak ? `${streak.won ? '🔥' : '❄️'} ${streak.length}` : '—'),
        column(say('bestStreak'), bestStreak),
        SPACER,
      ],
    };
  },

  style(locale, { games, favouriteNation, bestNation, victories }) {
    const say = statsWords[locale];
    const nationColumn = (name: string, score: NationScore | null): APIEmbedField[] =>
      score
        ? [column(name, lines(`**${nationLabel(locale, score.nation)}**`, scoreLine(locale, score)))]
        : [];
    const shares = victories.map(
      ({ victory, share }) => `${bar(share)} ${victoryLabel(locale, victory)} — ${percent(share)}`,
    );
    return {
      heading: say('styleHeading'),
      text: games === 0 && say('noStyle'),
      fields: [
        ...nationColumn(say('favouriteNation'), favouriteNation),
        ...nationColumn(say('bestNation'), bestNation),
        ...(shares.length > 0 ? [{ name: say('victories'), value: lines(...shares) }] : []),
      ],
    };
  },

  relations(locale, { partner, nemesis, victim }) {
    const say = statsWords[locale];
    const rivalColumn = (name: string, rival: Relation | null): APIEmbedField[] =>
      rival ? [column(name, lines(boldName(rival), `${rival.wins}:${rival.losses}`))] : [];
    const fields = [
      ...(partner
        ? [column(`🤝 ${say('partner')}`, lines(boldName(partner), scoreLine(locale, partner)))]
        : []),
      ...rivalColumn(`😈 ${say('nemesis')}`, nemesis),
      ...rivalColumn(`🎯 ${say('victim')}`, victim),
    ];
    return { heading: say('relationsHeading'), text: fields.length === 0 && say('noRelations'), fields };
  },

  achievements(locale, { achievements }) {
    const earned = achievements.filter((each) => each.earned).length;
    return {
      heading: statsWords[locale]('achievementsHeading', { earned, total: achievements.length }),
      fields: achievements.map(({ achievement, icon, progress, goal }) =>
        column(
          `${icon} ${ACHIEVEMENT_NAMES[achievement][locale]}${progress === goal ? ' ✅' : ''}`,
          lines(`${bar(progress / goal, 5)} ${progress}/${goal}`, achievementGoal(locale, achievement, goal)),
        ),
      ),
    };
  },
};

export function statsEmbed(
  locale: Locale,
  screen: StatsScreen,
  stats: PlayerStats,
  season: NamedSeason,
): APIEmbed {
  const say = statsWords[locale];
  const { heading, text, fields } = SECTIONS[screen.tab](locale, stats);
  const standing = dotted(
    `${rankIcon(stats.rank)} ${say('rank', stats)}`,
    stats.position !== null && say('position', { position: stats.position }),
  );
  return {
    author: { name: TITLE_NAMES[stats.title][locale] },
    title: plain(screen.player.name),
    description: lines(`${standing}\n`, `**${TAB_ICONS[screen.tab]} ${heading}**`, text),
    fields,
    footer: { text: screen.period === 'season' ? seasonTitle(locale, season) : say('global') },
  };
}

export function statsControls(locale: Locale, menuId: string, screen: StatsScreen): Widget[][] {
  const say = statsWords[locale];
  const tabs = TABS.map((tab) =>
    button(controlId('tab', menuId, tab), say(tab), {
      emoji: TAB_ICONS[tab],
      style: tab === screen.tab ? 'Primary' : 'Secondary',
    }),
  );
  const periods = PERIODS.map((period) => ({
    label: say(period),
    value: period,
    emoji: { name: PERIOD_ICONS[period] },
    default: period === screen.period,
  }));
  return [tabs, [list(listId('period', menuId), undefined, periods)]];
}

export function playerList(locale: Locale, menuId: string): Card {
  const placeholder = statsWords[locale]('choosePlayer');
  return textCard('', [{ type: ComponentType.UserSelect, custom_id: listId('player', menuId), placeholder }]);
}

function scoreLine(locale: Locale, { games, winRate }: Score): string {
  return statsWords[locale]('score', { games, winRate: percent(winRate) });
}
