/** How a moderator records a game that was played without the bot. */
import { narrow, type GuardArgs } from '../events.ts';
import { enrol } from '../game/act.ts';
import type { PlayedElsewhere } from '../game/types.ts';
import { moderatorsOnly, refuseIf } from '../refusals.ts';
import { personOf } from '../rules/authority.ts';
import { MAX_REASON_LENGTH } from '../rules/limits.ts';
import { MODE_LIMITS, PLAYABLE_TYPES } from '../rules/modes.ts';
import { isNationId } from '../rules/nations.ts';
import { isTurnCount, isVictory } from '../rules/result.ts';
import type { LeagueView } from '../view/types.ts';
import { act } from './rules.ts';
import type { GuildContext, GuildEvent } from './types.ts';

/** 21 September 2010, when Civilization V came out. */
const CIV_RELEASED_MS = 1_285_027_200_000;

type Args = GuardArgs<GuildContext, GuildEvent>;

const reportOf = ({ event }: Args): PlayedElsewhere => narrow(event, 'recordGame');
const nationsOf = (args: Args): string[] => reportOf(args).seats.flatMap(({ nation }) => nation ?? []);
const hasRepeats = (items: string[]): boolean => new Set(items).size < items.length;

/** A season that came with an import began with its first game. */
function seasonAt(view: LeagueView, atMs: number): number {
  const count = (season: number, startedBeforeMs?: number): number =>
    view.games({ season, startedBeforeMs }).total;
  const begun = view.seasons.findLast(({ number, startedMs }) =>
    startedMs === null ? count(number, atMs + 1) > 0 || count(number) === 0 : startedMs <= atMs,
  );
  return begun?.number ?? 1;
}

export const recordingGuards = {
  reportsRetiredType: (args) => !PLAYABLE_TYPES.includes(reportOf(args).gameType),
  reportsTooFewOrMany: (args) => {
    const { length } = reportOf(args).seats;
    return length < MODE_LIMITS.Duel.minPlayers || length > MODE_LIMITS.FFA.maxPlayers;
  },
  reportsPlayerTwice: (args) => hasRepeats(reportOf(args).seats.map(({ id }) => id)),
  reportsUnknownNation: (args) => !nationsOf(args).every(isNationId),
  reportsNationTwice: (args) => hasRepeats(nationsOf(args)),
  reportsOutsiderAsWinner: (args) => reportOf(args).seats.every(({ id }) => id !== reportOf(args).winnerId),
  reportsUnknownVictory: (args) => !isVictory(reportOf(args).victory),
  reportsTurnsOutOfRange: (args) => !isTurnCount(reportOf(args).turns),
  reportsImpossibleDate: (args) => {
    const { endedMs } = reportOf(args);
    return endedMs !== null && !(endedMs >= CIV_RELEASED_MS && endedMs <= args.event.wallMs);
  },
  reportsLongReason: (args) => reportOf(args).reason.trim().length > MAX_REASON_LENGTH,
} satisfies Record<string, (args: Args) => boolean>;

export const recordingActions = {
  /** It takes the next number, and the season of its date. */
  recordGame: act(({ event, effects }) => {
    const { by, gameId, gameType, seats, winnerId, victory, turns, endedMs, reason, view, wallMs } = narrow(
      event,
      'recordGame',
    );
    const number = view.lastNumber + 1;
    const atMs = endedMs ?? wallMs;
    const start = { number, season: seasonAt(view, atMs), atMs, withDraft: false };
    const mode = seats.length > MODE_LIMITS.Duel.maxPlayers ? 'FFA' : 'Duel';
    const played = { gameType, seats, winnerId, victory, turns, endedMs, reason };

    for (const seat of seats) enrol(effects, seat, start.season);
    effects.create(`game/${gameId}`, { id: gameId, mode, type: gameType, creator: personOf(by) });
    effects.send(`game/${gameId}`, { type: 'record', by, start, ...played });
    effects.tell({ type: 'gameRecorded', number, season: start.season });
    return { lastNumber: number };
  }),
};

export const recordGame = [
  moderatorsOnly,
  refuseIf('reportsRetiredType', 'notPlayable'),
  refuseIf('reportsTooFewOrMany', 'badPlayerCount'),
  refuseIf('reportsPlayerTwice', 'playerTwice'),
  refuseIf('reportsUnknownNation', 'unknownNation'),
  refuseIf('reportsNationTwice', 'nationTaken'),
  refuseIf('reportsOutsiderAsWinner', 'winnerNotAPlayer'),
  refuseIf('reportsUnknownVictory', 'badVictory'),
  refuseIf('reportsTurnsOutOfRange', 'badTurns'),
  refuseIf('reportsImpossibleDate', 'badDate'),
  refuseIf('reportsLongReason', 'badReason'),
  { actions: 'recordGame' },
] as const;
