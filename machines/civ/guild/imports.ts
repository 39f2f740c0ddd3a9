/** How a league's history comes in: numbers and seasons first, then members and games a chunk at a time. */
import { narrow } from '../events.ts';
import { personOf } from '../rules/authority.ts';
import { act, newSeason } from './rules.ts';

export const importActions = {
  reserveNumbers: act(({ context, event }) => {
    const { lastNumber, season } = narrow(event, 'beginImport');
    const length = Math.max(season, context.seasons.length);
    return {
      lastNumber: Math.max(lastNumber, context.lastNumber),
      seasons: Array.from({ length }, (_, index) => context.seasons[index] ?? newSeason(index + 1)),
    };
  }),

  importMembers: act(({ event, effects }) => {
    for (const record of narrow(event, 'importMembers').members) {
      effects.send(`member/${record.id}`, { type: 'import', record });
    }
  }),

  /** A game in play is never overwritten, and one that has ended only when that is asked for. */
  importGames: act(({ event, effects }) => {
    const { games, overwrite, view } = narrow(event, 'importGames');
    const taken: number[] = [];
    for (const record of games) {
      const {
        number,
        mode,
        type,
        seats: [creator],
      } = record;
      const existing = view.summary(number);
      if (existing && (!overwrite || existing.status === 'ongoing')) {
        taken.push(number);
        continue;
      }
      const id = existing?.id ?? `imported-${number}`;
      if (!creator) throw new RangeError(`Game ${number} has no players`);
      if (!existing) effects.create(`game/${id}`, { id, mode, type, creator: personOf(creator) });
      effects.send(`game/${id}`, { type: 'import', record });
    }
    if (taken.length > 0) effects.tell({ type: 'numbersTaken', numbers: taken });
  }),
};
