import { channelMention } from 'discord.js';
import { DEFAULT_LINKS } from '../../../../../machines/civ/guild/types.ts';
import { panelWords } from '../../locales/panel.ts';
import { informationCard, typeMenu } from '../cards/panel.ts';
import type { Presses } from './press.ts';

export const panelPresses: Presses<'mode' | 'create' | 'information'> = {
  mode: {
    replyStyle: 'private',
    handle: (exchange, [mode]) => exchange.show(typeMenu(exchange.locale, mode)),
  },

  create: {
    replyStyle: 'replacing',
    async handle(exchange, [mode, gameType], { message }) {
      // The event takes the menu's id, so a double click opens one gathering.
      await exchange.askGuild({ type: 'createGame', gameId: exchange.id, mode, gameType }, message?.id);
      const channel = channelMention((await exchange.data(exchange.id)).settings.gatheringChannelId);
      await exchange.tell(panelWords[exchange.locale]('created', { channel }));
    },
  },

  information: {
    replyStyle: 'private',
    async handle(exchange) {
      const links = await exchange.league.read((view) => view.settings?.links ?? DEFAULT_LINKS);
      await exchange.show(informationCard(exchange.locale, links));
    },
  },
};
