/** What the players of a game arrange among themselves: a substitute, a redraft and a rematch. */
import { channelMention } from 'discord.js';
import { panelWords } from '../../locales/panel.ts';
import { voteWords } from '../../locales/votes.ts';
import { boldName } from '../cards/text.ts';
import { BadRequest, Refused } from '../gateway/errors.ts';
import { personFrom } from '../people.ts';
import type { Commands } from './command.ts';
import { gameMeant } from './game.ts';

export const arrangementCommands: Commands = {
  'game substitute': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { options } = interaction;
      const say = voteWords[exchange.locale];
      const { id } = await gameMeant(exchange, interaction);
      const [user, member] = [options.getUser('substitute', true), options.getMember('substitute')];
      if (user.bot) throw new Refused({ reason: 'botCannotPlay' });
      if (!member) throw new BadRequest(say('notAMember'));

      const substitute = personFrom(user, member);
      const facts = await exchange.askGame(id, {
        type: 'replace',
        playerId: options.getUser('player', true).id,
        substitute,
      });
      const isVote = facts.some(({ type }) => type === 'voteOpened');
      await exchange.tell(isVote ? say('opened') : say('invited', { substitute: boldName(substitute) }));
    },
  },

  'game redraft': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { id } = await gameMeant(exchange, interaction);
      const facts = await exchange.askGame(id, { type: 'requestRedraft' });
      const isDealt = facts.some(({ type }) => type === 'redrafted');
      await exchange.tell(voteWords[exchange.locale](isDealt ? 'redrafted' : 'redraftNoted'));
    },
  },

  'game rematch': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { id, number } = await gameMeant(exchange, interaction);
      const { game, settings } = await exchange.data(id);
      if (game.type === null) throw new Refused({ reason: 'notPlayable' });
      await exchange.askGuild({
        type: 'createGame',
        gameId: exchange.id,
        mode: game.mode,
        gameType: game.type,
        rematchOf: number,
      });
      await exchange.tell(
        panelWords[exchange.locale]('created', { channel: channelMention(settings.gatheringChannelId) }),
      );
    },
  },
};
