import { proposalWords } from '../../locales/proposals.ts';
import { lines } from '../cards/text.ts';
import type { Press, Presses } from './press.ts';

export const savePresses: Presses<'removeSave' | 'acceptProposal' | 'declineProposal'> = {
  removeSave: {
    replyStyle: 'replacing',
    async handle(exchange, [game, saveId]) {
      const facts = await exchange.askGame(game, { type: 'removeSave', saveId });
      const waits = facts.some(({ type }) => type === 'proposed') && proposalWords[exchange.locale]('waits');
      await exchange.tell(lines(exchange.words('saveRemoved'), waits));
    },
  },
  acceptProposal: settling('acceptProposal'),
  declineProposal: settling('declineProposal'),
};

function settling(type: 'acceptProposal' | 'declineProposal'): Press<typeof type> {
  return {
    replyStyle: 'inPlace',
    async handle(exchange, [game, proposalId]) {
      await exchange.askGame(game, { type, proposalId });
      await exchange.show({ components: [] });
    },
  };
}
