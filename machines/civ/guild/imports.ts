/**
 * How a league's history comes in: numbers and seasons first, then members and games a chunk at a time.
 * It is taken back in the opposite order.
 */
import { narrow, type GuardArgs } from '../events.ts';
import { logLine } from './log.ts';
import { act } from './rules.ts';
import { seasonsUpTo, withName } from './seasons.ts';
import type { GuildContext, GuildEvent, LastImport, Season } from './types.ts';

type GuildArgs = GuardArgs<GuildContext, GuildEvent>;

/** Running an interrupted import again goes on with it, so that all of it can be taken back. */
function importBegunBy({ context: { lastImport, lastNumber, seasons }, event }: GuildArgs): LastImport {
  const { source = null, seasonDetails = [] } = narrow(event, 'beginImport');
  if (source !== null && lastImport?.source === source && !lastImport.isUndone) return lastImport;
  const changedSeasons = seasons.filter(({ number }) => seasonDetails.some((each) => each.number === number));
  return {
    number: (lastImport?.number ?? 0) + 1,
    source,
    atMs: event.wallMs,
    isUndone: false,
    ...(changedSeasons.length > 0 && { seasonDetails }),
    before: { lastNumber, season: seasons.length, changedSeasons },
  };
}

/** What a moderator has set since stays. */
function asBeforeImport(season: Season, { before, seasonDetails }: LastImport): Season {
  const old = before.changedSeasons.find(({ number }) => number === season.number);
  if (!old) return season;
  const imported = seasonDetails?.find(({ number }) => number === season.number) ?? season;
  const { name } = imported.name === season.name ? old : season;
  const { steepLosses } = imported.steepLosses === season.steepLosses ? old : season;
  return withName({ ...season, steepLosses }, name ?? '');
}

export const importGuards = {
  isNotLastImport: ({ context: { lastImport }, event }) =>
    lastImport?.number !== narrow(event, 'undoImported', 'endUndo').importNumber || lastImport.isUndone,
} satisfies Record<string, (args: GuildArgs) => boolean>;

export const importActions = {
  reserveNumbers: act((args) => {
    const { context, event, effects } = args;
    const { lastNumber, season, seasonDetails = [], by } = narrow(event, 'beginImport');
    if (by) logLine(effects, event, { type: 'imported', by });
    return {
      lastNumber: Math.max(lastNumber, context.lastNumber),
      seasons: seasonsUpTo(season, context.seasons).map((each) => ({
        ...each,
        ...seasonDetails.find(({ number }) => number === each.number),
      })),
      lastImport: importBegunBy(args),
    };
  }),

  importMembers: act(({ context, event, effects }) => {
    const importNumber = context.lastImport?.number ?? 0;
    for (const record of narrow(event, 'importMembers').members) {
      effects.send(`member/${record.id}`, { type: 'import', record, importNumber });
    }
  }),

  /** A game in play is never overwritten, and one that has ended only when that is asked for. */
  importGames: act(({ context, event, effects }) => {
    const { games, overwrite, view } = narrow(event, 'importGames');
    const importNumber = context.lastImport?.number ?? 0;
    const taken: number[] = [];
    for (const record of games) {
      const { number, mode, type } = record;
      const existing = view.summary(number);
      if (existing && (!overwrite || existing.status === 'ongoing')) {
        taken.push(number);
        continue;
      }
      const id = existing?.id ?? `imported-${number}`;
      if (!existing) effects.create(`game/${id}`, { id, mode, type, creator: null });
      effects.send(`game/${id}`, { type: 'import', record, importNumber });
    }
    if (taken.length > 0) effects.tell({ type: 'numbersTaken', numbers: taken });
  }),

  undoImported: act(({ event, effects }) => {
    const { addresses, importNumber } = narrow(event, 'undoImported');
    for (const address of addresses) effects.send(address, { type: 'undoImport', importNumber });
  }),

  /** A number or a season that has been used since stays, and so do those below it. */
  releaseNumbers: act(({ context: { lastImport, seasons }, event, effects }) => {
    if (!lastImport) return {};
    const { by } = narrow(event, 'endUndo');
    if (by) logLine(effects, event, { type: 'importUndone', by });
    const { before } = lastImport;
    const { games } = event.view.games();
    const played = new Set(games.map(({ season }) => season));
    const season =
      seasons.findLastIndex(({ number, startedMs }) => played.has(number) || startedMs !== null) + 1;
    return {
      lastNumber: Math.max(before.lastNumber, games[0]?.number ?? 0),
      seasons: seasons
        .slice(0, Math.max(before.season, season))
        .map((each) => asBeforeImport(each, lastImport)),
      lastImport: { ...lastImport, isUndone: true },
    };
  }),
};
