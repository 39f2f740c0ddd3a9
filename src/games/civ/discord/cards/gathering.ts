import { time, TimestampStyles } from 'discord.js';
import { canStart, hostOf } from '../../../../../machines/civ/game/queries.ts';
import type { Game, Seat } from '../../../../../machines/civ/game/types.ts';
import { MODE_LIMITS } from '../../../../../machines/civ/rules/modes.ts';
import { NATION_IDS } from '../../../../../machines/civ/rules/nations.ts';
import { button, list, textCard, type Card, type Widget } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { gameWords, gatheringWords } from '../../locales/game.ts';
import { nationLabel, STATUS_NAMES } from '../../locales/names.ts';
import { optionWords } from '../../locales/options.ts';
import { controlId, listId } from '../controls.ts';
import type { CardData } from './card-data.ts';
import { COLOURS, embedCard } from './embed.ts';
import { joinButton, lobbyField, lobbyFormButton } from './lobby.ts';
import { nationPages } from './nation-pages.ts';
import { standingBansField } from './options.ts';
import { boldName, dotted, lines, shortName } from './text.ts';

export function gatheringCard(data: CardData): Card {
  const { game, locale, options } = data;
  const say = gatheringWords[locale];
  const host = options.hostsManage && hostOf(game);
  const slots = MODE_LIMITS[game.mode].maxPlayers;
  const freeSlots = Array<string>(slots - game.seats.length).fill(`➕ *${say('freeSlot')}*`);
  return embedCard(
    {
      title: dotted(`${game.mode} ${game.type}`, `🚦 ${STATUS_NAMES.gathering[locale]}`),
      color: COLOURS.gathering,
      description: lines(
        `**${say('players', { seated: game.seats.length, slots })}**`,
        ...game.seats.map((seat) => seatLines(locale, seat, seat === host)),
        ...freeSlots,
      ),
      fields: [...standingBansField(locale, options.standingBans), ...lobbyField(data, game.lobby)],
      footer: { text: outlook(locale, game) },
    },
    ...controls(data),
  );
}

function seatLines(locale: Locale, seat: Seat, isHost: boolean): string {
  const until =
    seat.readyUntilMs !== undefined && time(new Date(seat.readyUntilMs), TimestampStyles.ShortTime);
  const nations = seat.bans.map((ban) => nationLabel(locale, ban)).join(', ');
  return lines(
    dotted(
      `${seat.ready ? '✅' : '⏳'} ${boldName(seat)}${isHost ? ' 👑' : ''}`,
      until && optionWords[locale]('readyUntil', { time: until }),
    ),
    nations && `> ${gameWords[locale]('bans', { nations })}`,
  );
}

function outlook(locale: Locale, game: Game): string {
  const say = gatheringWords[locale];
  const count = MODE_LIMITS[game.mode].minPlayers - game.seats.length;
  if (count > 0) return say('needPlayers', { count });
  return say(canStart(game) ? 'canStart' : 'needReady');
}

function controls(data: CardData): Widget[][] {
  const { game, locale, settings } = data;
  const say = gatheringWords[locale];
  const start = { style: 'Success', disabled: !canStart(game) } as const;
  const notify = button(controlId('notify', game.id), say('notify'), { emoji: '🔔' });
  return [
    [
      button(controlId('seat', game.id), say('seat'), { style: 'Primary' }),
      button(controlId('ready', game.id), say('ready'), { style: 'Success' }),
      button(controlId('bans', game.id), say('bans'), { style: 'Danger' }),
      button(controlId('kickList', game.id), say('kick')),
      button(controlId('discard', game.id), undefined, { emoji: '🗑️' }),
    ],
    [
      button(controlId('start', game.id, 'draft'), say('startWithDraft'), start),
      button(controlId('start', game.id, 'open'), say('startWithoutDraft'), start),
    ],
    [lobbyFormButton(data), ...(settings.notifyRoleId ? [notify] : []), ...joinButton(data, game.lobby)],
  ];
}

/** All its nations look alike: who banned what is for the gathering card to show. */
export function banMenu(locale: Locale, menuId: string, page: number): Card {
  const rows = nationPages({
    locale,
    nations: NATION_IDS,
    page,
    nationId: (nation) => controlId('ban', menuId, nation),
    pageId: (target, arrow) => controlId('banPage', menuId, target, arrow),
  });
  return textCard(gatheringWords[locale]('banMenu'), ...rows);
}

export function kickMenu({ game, locale }: CardData): Card {
  const players = game.seats.map((seat) => ({ label: shortName(seat), value: seat.id }));
  return textCard(gatheringWords[locale]('chooseKicked'), [
    list(listId('kick', game.id), undefined, players),
  ]);
}
