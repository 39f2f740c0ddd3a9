import { seatOf } from '../../../../../machines/civ/game/queries.ts';
import { needsVote } from '../../../../../machines/civ/game/tally.ts';
import { gameWords } from '../../locales/game.ts';
import { nationLabel } from '../../locales/names.ts';
import { voteWords } from '../../locales/votes.ts';
import { cancelQuestion, pickQuestion } from '../cards/game.ts';
import { seatPicker } from '../cards/picker.ts';
import { Refused } from '../gateway/errors.ts';
import type { Exchange } from '../gateway/exchange.ts';
import type { Presses } from './press.ts';

export const gamePresses: Presses<
  | 'draft'
  | 'take'
  | 'pickerPage'
  | 'pickFor'
  | 'givePage'
  | 'give'
  | 'swap'
  | 'agree'
  | 'object'
  | 'askCancel'
  | 'cancel'
  | 'dismiss'
> = {
  draft: {
    replyStyle: 'inPlace',
    async handle(exchange, [game, playerId, nation]) {
      const facts = await exchange.askGame(game, { type: 'pick', playerId, nation, mayBeSlip: true });
      if (facts.every(({ type }) => type !== 'confirmationNeeded')) return;
      const data = await exchange.data(game);
      const seat = seatOf(data.game, playerId);
      if (seat) await exchange.tell(pickQuestion(data, seat, nation));
    },
  },

  take: {
    replyStyle: 'inPlace',
    handle: (exchange, [game, nation]) =>
      exchange.askGame(game, { type: 'pick', playerId: exchange.by.id, nation }),
  },

  pickerPage: {
    replyStyle: 'inPlace',
    handle: (exchange, [game, page]) => exchange.askGame(game, { type: 'turnPicker', page }),
  },

  pickFor: {
    replyStyle: 'private',
    handle: (exchange, [game, playerId]) => showSeatPicker(exchange, game, playerId, 1),
  },

  givePage: {
    replyStyle: 'replacing',
    handle: (exchange, [game, playerId, page]) => showSeatPicker(exchange, game, playerId, page),
  },

  give: {
    replyStyle: 'replacing',
    async handle(exchange, [game, playerId, nation]) {
      const { locale } = exchange;
      await exchange.askGame(game, { type: 'pick', playerId, nation });
      await exchange.tell(gameWords[locale]('assigned', { nation: nationLabel(locale, nation) }));
    },
  },

  swap: {
    replyStyle: 'inPlace',
    handle: (exchange, [game, playerId]) => exchange.askGame(game, { type: 'requestSwap', playerId }),
  },

  agree: {
    replyStyle: 'inPlace',
    handle: (exchange, [game, vote]) => exchange.askGame(game, { type: 'agree', vote }),
  },

  object: {
    replyStyle: 'inPlace',
    handle: (exchange, [game, vote]) => exchange.askGame(game, { type: 'object', vote }),
  },

  askCancel: {
    replyStyle: 'private',
    async handle(exchange, [game]) {
      await exchange.askGame(game, { type: 'cancel', confirmed: false });
      const opensVote = await exchange.league.read((view) => needsVote(exchange.by, view));
      await exchange.show(cancelQuestion(exchange.locale, game, opensVote));
    },
  },

  cancel: {
    replyStyle: 'replacing',
    async handle(exchange, [game]) {
      const facts = await exchange.askGame(game, { type: 'cancel', confirmed: true });
      const isVote = facts.some(({ type }) => type === 'voteOpened');
      await exchange.tell(isVote ? voteWords[exchange.locale]('opened') : exchange.words('cancelled'));
    },
  },

  dismiss: { replyStyle: 'replacing', handle: (exchange) => exchange.dismiss() },
};

async function showSeatPicker(
  exchange: Exchange,
  gameId: string,
  playerId: string,
  page: number,
): Promise<void> {
  await exchange.askGame(gameId, { type: 'touch' });
  const data = await exchange.data(gameId);
  const seat = seatOf(data.game, playerId);
  if (!seat) throw new Refused({ reason: 'notAPlayer' });
  await exchange.show(seatPicker(data, seat, page));
}
