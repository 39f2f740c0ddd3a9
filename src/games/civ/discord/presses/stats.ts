import { Refused } from '../gateway/errors.ts';
import { personFrom } from '../people.ts';
import type { Presses } from './press.ts';

export const statsPresses: Presses<'playerList' | 'player' | 'tab' | 'period'> = {
  playerList: {
    replyStyle: 'private',
    async handle(exchange) {
      const opening = exchange.opening(exchange.userLocale);
      await exchange.showMenu(await exchange.askGuild({ type: 'openPlayerList', ...opening }));
    },
  },

  player: {
    replyStyle: 'replacing',
    async handle(exchange, [menu, userId], list) {
      if (!list.isUserSelectMenu()) throw new Refused({ reason: 'noAccess' });
      const user = list.users.get(userId);
      if (!user) throw new Refused({ reason: 'noAccess' });
      const player = personFrom(user, list.members.get(userId));
      await exchange.showMenu(await exchange.askMenu(menu, { type: 'choosePlayer', player }));
    },
  },

  tab: {
    replyStyle: 'inPlace',
    async handle(exchange, [menu, tab]) {
      await exchange.showMenu(await exchange.askMenu(menu, { type: 'showTab', tab }));
    },
  },

  period: {
    replyStyle: 'inPlace',
    async handle(exchange, [menu, period]) {
      await exchange.showMenu(await exchange.askMenu(menu, { type: 'showPeriod', period }));
    },
  },
};
