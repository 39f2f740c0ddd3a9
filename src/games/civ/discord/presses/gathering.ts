import { gatheringWords } from '../../locales/game.ts';
import { kickMenu } from '../cards/gathering.ts';
import { LOBBY_INPUT, lobbyForm } from '../cards/lobby.ts';
import type { Press, Presses } from './press.ts';

/** A button that says all there is to its request. The card shows what came of it. */
function asking(
  type: 'toggleSeat' | 'toggleReady' | 'notify' | 'discard',
): Press<'seat' | 'answerCall' | 'ready' | 'notify' | 'discard'> {
  return { replyStyle: 'inPlace', handle: (exchange, [game]) => exchange.askGame(game, { type }) };
}

export const gatheringPresses: Presses<
  | 'seat'
  | 'answerCall'
  | 'ready'
  | 'notify'
  | 'discard'
  | 'start'
  | 'lobbyForm'
  | 'lobby'
  | 'kickList'
  | 'kick'
  | 'bans'
  | 'ban'
  | 'banPage'
> = {
  seat: asking('toggleSeat'),
  answerCall: asking('toggleSeat'),
  ready: asking('toggleReady'),
  notify: asking('notify'),
  discard: asking('discard'),

  start: {
    replyStyle: 'inPlace',
    handle: (exchange, [game, how]) => exchange.askGame(game, { type: 'start', withDraft: how === 'draft' }),
  },

  lobbyForm: {
    replyStyle: 'inPlace',
    form: ([game, locale]) => lobbyForm(locale, game),
    handle: (exchange, [game]) => exchange.askGame(game, { type: 'touch' }),
  },

  lobby: {
    replyStyle: 'inPlace',
    handle(exchange, [game], form) {
      const text = form.isModalSubmit() ? form.fields.getTextInputValue(LOBBY_INPUT) : '';
      return exchange.askGame(game, { type: 'setLobby', text });
    },
  },

  kickList: {
    replyStyle: 'private',
    async handle(exchange, [game]) {
      await exchange.askGame(game, { type: 'openKickList' });
      await exchange.show(kickMenu(await exchange.data(game)));
    },
  },

  kick: {
    replyStyle: 'replacing',
    async handle(exchange, [game, playerId]) {
      await exchange.askGame(game, { type: 'kick', playerId });
      await exchange.tell(gatheringWords[exchange.locale]('kicked'));
    },
  },

  bans: {
    replyStyle: 'private',
    async handle(exchange, [game]) {
      const opening = exchange.opening(exchange.userLocale);
      await exchange.showMenu(await exchange.askGame(game, { type: 'openBans', ...opening }));
    },
  },

  ban: {
    replyStyle: 'inPlace',
    handle: (exchange, [menu, nation]) => exchange.askMenu(menu, { type: 'toggleBan', nation }),
  },

  banPage: {
    replyStyle: 'inPlace',
    async handle(exchange, [menu, page]) {
      await exchange.showMenu(await exchange.askMenu(menu, { type: 'turnPage', page }));
    },
  },
};
