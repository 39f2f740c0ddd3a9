import { spoiler, type APIEmbedField, type APISelectMenuOption } from 'discord.js';
import { seatOf } from '../../../../../machines/civ/game/queries.ts';
import type { Game, Seat } from '../../../../../machines/civ/game/types.ts';
import { nation, type NationId } from '../../../../../machines/civ/rules/nations.ts';
import type { RatingChange } from '../../../../../machines/civ/view/types.ts';
import {
  button,
  column,
  link,
  list,
  textCard,
  type Card,
  type Widget,
} from '../../../../platform/discord/card.ts';
import { plain } from '../../../../platform/discord/text.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { gameWords } from '../../locales/game.ts';
import { nationLabel, spaced, STATUS_NAMES, victoryLabel } from '../../locales/names.ts';
import { voteWords } from '../../locales/votes.ts';
import { paths } from '../../site/paths.ts';
import { controlId, joinId, listId } from '../controls.ts';
import type { CardData, StartedCardData } from './card-data.ts';
import { COLOURS, embedCard } from './embed.ts';
import { joinButton, lobbyField, lobbyFormButton } from './lobby.ts';
import { standingBansField } from './options.ts';
import { boldName, dotted, lines, shortName, timestamp } from './text.ts';

/** `248 — FFA 6 Patch` */
export function threadName({ game, start }: StartedCardData): string {
  return `${start.number} — ${spaced(game.mode, game.seats.length, game.type)}`;
}

/** The message that the thread hangs from. These make the history channel read as a list of results. */
export function threadStarter(data: StartedCardData): Card {
  const { game, locale } = data;
  return embedCard({
    title: threadName(data),
    color: COLOURS[game.status],
    description: lines(outcome(data), dotted(...game.seats.map(({ name }) => plain(name)))),
    footer: { text: STATUS_NAMES[game.status][locale] },
  });
}

export function gameCard(data: StartedCardData): Card {
  const { game, locale, start } = data;
  const say = gameWords[locale];
  const isOngoing = game.status === 'ongoing';
  const isPicking = game.seats.some(({ nation }) => nation === null);
  const advice = lines(
    isPicking && say(start.withDraft ? 'pickFromDraft' : 'pickFromAll'),
    say('howToFinish'),
  );
  const sitePage = siteButton(data, game.status === 'finished' ? 'resultsOnSite' : 'onSite');
  return embedCard(
    {
      title: dotted(threadName(data), `🚦 ${STATUS_NAMES[game.status][locale]}`),
      color: COLOURS[game.status],
      description: isOngoing ? advice : outcome(data),
      fields: [
        ...game.seats.map((seat, index) => seatColumn(data, seat, index + 1)),
        ...standingBansField(locale, game.standingBans),
        ...(isOngoing ? lobbyField(data, game.lobby) : []),
      ],
      footer: { text: dotted(say('season', start), say(start.withDraft ? 'drafted' : 'undrafted')) },
      timestamp: timestamp(start.atMs),
    },
    ...(isOngoing ? controls(data, sitePage) : [sitePage]),
  );
}

/** How the game ended, or nothing while it goes on. */
export function outcome({ game, locale }: CardData): string {
  const say = gameWords[locale];
  if (game.status === 'cancelled') return say('cancelled');
  if (!game.result) return '';
  const { winnerIds, victory, turns } = game.result;
  const winners = game.seats.filter(({ id }) => winnerIds.includes(id));
  const summary = dotted(
    `🏆 ${winners.map(boldName).join(', ')}`,
    victory && victoryLabel(locale, victory),
    turns !== null && say('turnCount', { turns }),
  );
  return game.isVoid ? lines(`~~${summary}~~`, `🚫 ${say('void')}`) : summary;
}

/** `1000 → **1039** (+39)` */
export function ratingChange({ before, after }: RatingChange): string {
  return `${before} → **${after}** (${after < before ? '−' : '+'}${Math.abs(after - before)})`;
}

function seatColumn({ game, locale, ratingChanges }: CardData, seat: Seat, number: number): APIEmbedField {
  const say = gameWords[locale];
  const hasWon = game.result?.winnerIds.includes(seat.id);
  const change = ratingChanges.find(({ id }) => id === seat.id);
  const [leaver] = seat.leavers?.filter(({ id }) => id !== seat.id) ?? [];
  const paid = ratingChanges.find(({ id }) => id === leaver?.id);
  const partner = game.status === 'ongoing' && seat.swapWithId && seatOf(game, seat.swapWithId);
  const bans = seat.bans.map((ban) => nationLabel(locale, ban)).join(', ');
  return column(
    `${number}. ${plain(seat.name)}${hasWon ? ' 🏆' : ''}`,
    lines(
      nationLines(locale, game, seat),
      seat.place !== undefined && say('place', { place: seat.place }),
      change && ratingChange(change),
      bans && say('bans', { nations: spoiler(bans) }),
      partner && `🔄 ${say('wantsSwap', { player: plain(partner.name) })}`,
      seat.wantsRedraft && `🎲 ${voteWords[locale]('wantsRedraft')}`,
      leaver && `🔁 ${voteWords[locale]('substituteFor', { leaver: plain(leaver.name) })}`,
      paid && `${boldName(paid)} ${ratingChange(paid)}`,
      seat.signedUp && say('playedFor', { player: plain(seat.signedUp.name) }),
    ),
  );
}

function nationLines(locale: Locale, game: Game, seat: Seat): string {
  if (seat.nation) return `**${nationLabel(locale, seat.nation)}**`;
  if (game.status !== 'ongoing' || seat.options.length === 0) return `*${gameWords[locale]('noNation')}*`;
  return lines(...seat.options.map((option) => nationLabel(locale, option)));
}

function controls(data: StartedCardData, sitePage: Widget[]): Widget[][] {
  const { game, locale, start } = data;
  const say = gameWords[locale];
  return [
    start.withDraft ? [list(listId('draft', game.id), say('pick'), draftOptions(data))] : [],
    game.mode === 'FFA' ? [list(listId('swap', game.id), say('swap'), seatOptions(game))] : [],
    [
      ...joinButton(data, game.lobby),
      lobbyFormButton(data),
      ...sitePage,
      button(controlId('askCancel', game.id), say('cancel'), { style: 'Danger' }),
    ],
  ];
}

/** Six seats of three nations fit in one list, so a pick takes a single step. */
function draftOptions({ game, locale }: CardData): APISelectMenuOption[] {
  return game.seats.flatMap((seat, index) =>
    seat.options.map((option) => ({
      label: nation(option)[locale],
      description: dotted(`${index + 1}. ${shortName(seat)}`, seat.nation === option && '✓'),
      emoji: { name: nation(option).icon },
      value: joinId(seat.id, option),
    })),
  );
}

export function seatOptions({ seats }: Game): APISelectMenuOption[] {
  return seats.map((seat, index) => ({ label: `${index + 1}. ${shortName(seat)}`, value: seat.id }));
}

export function siteButton(
  { guildId, game, locale, siteUrl }: CardData,
  label: 'onSite' | 'resultsOnSite',
): Widget[] {
  if (!siteUrl || !game.start) return [];
  return [link(siteUrl + paths.game(guildId, game.start.number), gameWords[locale](label), '🌐')];
}

export function pickQuestion({ game, locale }: CardData, seat: Seat, picked: NationId): Card {
  const say = gameWords[locale];
  return textCard(say('confirmPick', { nation: nationLabel(locale, picked), player: boldName(seat) }), [
    button(controlId('give', game.id, seat.id, picked), say('yesPick'), { style: 'Danger' }),
    button(controlId('dismiss'), say('noPick')),
  ]);
}

export function cancelQuestion(locale: Locale, gameId: string, opensVote: boolean): Card {
  const say = gameWords[locale];
  return textCard(opensVote ? voteWords[locale]('confirmVote') : say('confirmCancel'), [
    button(controlId('cancel', gameId), say('yesCancel'), { style: 'Danger' }),
    button(controlId('dismiss'), say('keepPlaying')),
  ]);
}
