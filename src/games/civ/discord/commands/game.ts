import type { ChatInputCommandInteraction } from 'discord.js';
import { removableSaves } from '../../../../../machines/civ/game/queries.ts';
import type { Amendment } from '../../../../../machines/civ/game/types.ts';
import { hasAccount } from '../../../../../machines/civ/rules/authority.ts';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { isVictory, type Victory } from '../../../../../machines/civ/rules/result.ts';
import { nationNamed } from '../../locales/spellings.ts';
import { voteWords } from '../../locales/votes.ts';
import { saveRemovalList } from '../cards/saves.ts';
import { lines } from '../cards/text.ts';
import { BadRequest, Refused } from '../gateway/errors.ts';
import type { Exchange } from '../gateway/exchange.ts';
import { keepSave } from '../saves.ts';
import type { Command, Commands } from './command.ts';

type Options = ChatInputCommandInteraction['options'];
type Reply = 'finished' | 'refreshed' | 'amended' | 'voided' | 'restored';
type GameRequest = Parameters<Exchange['askGame']>[1];

export const gameCommands: Commands = {
  'game finish': asking('finished', (options) => ({
    type: 'finish',
    winnerId: options.getUser('winner', true).id,
    victory: victoryFrom(options.getString('victory', true)),
    turns: options.getInteger('turns', true),
  })),

  'game refresh': asking('refreshed', () => ({ type: 'refresh' })),

  'game amend': asking('amended', (options, exchange) => ({
    type: 'amend',
    amendment: amendmentFrom(options, exchange),
    reason: options.getString('reason', true),
  })),

  'game void': asking('voided', (options) => ({ type: 'void', reason: options.getString('reason', true) })),

  'game restore': asking('restored', (options) => ({
    type: 'restore',
    reason: options.getString('reason', true),
  })),

  'game reopen': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { id, number } = await gameMeant(exchange, interaction);
      await exchange.askGame(id, { type: 'reopen', reason: interaction.options.getString('reason', true) });
      const seats = await exchange.league.read((view) => view.game(id)?.seats ?? []);
      const lacksAccount = seats.some((seat) => !hasAccount(seat.id));
      await exchange.tell(
        lines(exchange.words('reopened', { number }), lacksAccount && exchange.words('winnerNeedsAccount')),
      );
    },
  },

  'game remove-save': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { id, number } = await gameMeant(exchange, interaction);
      const data = await exchange.data(id);
      const saves = removableSaves(data.game, exchange.by, data.settings);
      if (data.game.saves.length === 0) throw new BadRequest(exchange.words('noSaves', { number }));
      if (saves.length === 0) throw new Refused({ reason: 'notYourSave' });
      await exchange.show(saveRemovalList(data, saves));
    },
  },

  'game save': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { id: gameId } = await gameMeant(exchange, interaction);
      const attachment = interaction.options.getAttachment('file', true);
      const { league, by, locale } = exchange;
      await exchange.tell(await keepSave(league, { gameId, by, attachment, locale }));
    },
  },
};

/** A command that puts one request to a game, and confirms it in a line. */
function asking(reply: Reply, request: (options: Options, exchange: Exchange) => GameRequest): Command {
  return {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { id, number } = await gameMeant(exchange, interaction);
      const facts = await exchange.askGame(id, request(interaction.options, exchange));
      const isVote = facts.some(({ type }) => type === 'voteOpened');
      await exchange.tell(isVote ? voteWords[exchange.locale]('opened') : exchange.words(reply, { number }));
    },
  };
}

/** The game whose number is given, or else the one whose thread this is. */
export async function gameMeant(
  { league, words }: Exchange,
  { options, channelId }: ChatInputCommandInteraction,
): Promise<{ id: string; number: number }> {
  const number = options.getInteger('game');
  const game = await league.read((view) =>
    number === null ? view.gameByThread(channelId) : view.gameByNumber(number),
  );
  if (!game?.start)
    throw new BadRequest(number === null ? words('whichGame') : words('noSuchGame', { number }));
  return { id: game.id, number: game.start.number };
}

function amendmentFrom(options: Options, { words }: Exchange): Amendment {
  const victory = options.getString('victory');
  const amendment = {
    winnerId: options.getUser('winner')?.id,
    victory: victory === null ? undefined : victoryFrom(victory),
    turns: options.getInteger('turns') ?? undefined,
  };
  const player = options.getUser('player');
  const nationName = options.getString('nation');
  if (player === null && nationName === null) return amendment;
  if (player === null || nationName === null) throw new BadRequest(words('playerWithNation'));

  return { ...amendment, nations: { [player.id]: nationFrom(nationName) } };
}

/** Discord sends whatever stands in the box: a suggestion's value, its label, or a name typed in full. */
export function nationFrom(text: string): NationId {
  const nation = nationNamed(text);
  if (!nation) throw new Refused({ reason: 'unknownNation' });
  return nation;
}

export function victoryFrom(text: string): Victory {
  if (!isVictory(text)) throw new Refused({ reason: 'badVictory' });
  return text;
}
