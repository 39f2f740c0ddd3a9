import { seatOf } from '../../../../machines/civ/game/queries.ts';
import type { Game, Proposal } from '../../../../machines/civ/game/types.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';

export const proposalWords = defineCatalogue({
  en: {
    proposals: 'Waiting for a moderator',
    save: '{by} proposes to take the nations from a save of turn {turn}.',
    seat: '{by} says that {player} played seat {seat} of the save.',
    removal: '{by} has removed their save, and proposes to take back the picks that it made.',
    noChange: 'No nation would change.',
    accept: 'Accept',
    decline: 'Decline',
    waits: 'The game is finished, so its nations stay as they are until a moderator accepts your proposal.',
  },
  uk: {
    proposals: 'Чекає на модератора',
    save: '{by} пропонує взяти нації із сейву, хід {turn}.',
    seat: '{by} повідомляє, що місце {seat} у сейві належить гравцеві {player}.',
    removal: '{by} видаляє свій сейв і пропонує скасувати нації, узяті з нього.',
    noChange: 'Жодна нація не зміниться.',
    accept: 'Прийняти',
    decline: 'Відхилити',
    waits: 'Гру завершено, тож нації зміняться лише тоді, коли модератор прийме вашу пропозицію.',
  },
});

/** What a proposal asks. `nameOf` writes a person as the medium does. */
export function proposalText(
  locale: Locale,
  game: Game,
  proposal: Proposal,
  nameOf: (person: Person) => string,
): string {
  const say = proposalWords[locale];
  const by = nameOf(proposal.by);
  if (proposal.type === 'seat') {
    const player = seatOf(game, proposal.playerId);
    return say('seat', { by, player: player ? nameOf(player) : '—', seat: proposal.seat + 1 });
  }
  if (proposal.type === 'removal') return say('removal', { by });
  return say('save', { by, turn: game.saves.find(({ id }) => id === proposal.saveId)?.turn ?? '—' });
}
