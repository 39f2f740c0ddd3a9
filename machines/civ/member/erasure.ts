/** How a member is erased: their seats pass to an anonymous player, so that nobody else's rating moves. */
import { Dice } from '../../kit/dice.ts';
import type { Game } from '../game/types.ts';
import { ANONYMOUS_PREFIX, NAME_ONLY_PREFIX, type Person } from '../rules/authority.ts';
import { DAY_MS, ERASURE_WAIT_DAYS } from '../rules/limits.ts';
import { namesIn, type Traces } from '../rules/succession.ts';
import { act, type MemberArgs } from './act.ts';
import { gamesOf, handOver } from './merge.ts';
import { newMember } from './profile.ts';
import type { MemberContext } from './types.ts';

export const ERASURE_WAIT_MS = ERASURE_WAIT_DAYS * DAY_MS;

/** Drawn by chance, so that nothing leads back to the member. The name reads the same in any language. */
function anonymousPlayer(seed: number): Person {
  const dice = new Dice(seed);
  const digits = Array.from({ length: 16 }, () => dice.below(16).toString(16)).join('');
  return { id: NAME_ONLY_PREFIX + digits, name: ANONYMOUS_PREFIX + digits.slice(0, 4).toUpperCase() };
}

function tracesOf({ id, name, steamId, formerly = [] }: MemberContext, games: Game[]): Traces {
  const accounts = games.flatMap(({ saveSeats }) => saveSeats.filter(({ playerId }) => playerId === id));
  const distinct = (texts: (string | null)[]): string[] => [...new Set(texts.flatMap((text) => text || []))];
  return {
    names: distinct([
      name,
      ...formerly.map((former) => former.name),
      ...namesIn(games, id),
      ...accounts.map(({ nickname }) => nickname),
    ]),
    steamIds: distinct([steamId, ...accounts.map((account) => account.steamId)]),
  };
}

export const erasureGuards = {
  hasGamesInPlay: ({ context, event }) =>
    event.view.games({ playerId: context.id, status: 'ongoing' }).total > 0,
} satisfies Record<string, (args: MemberArgs) => boolean>;

export const erasureActions = {
  setErasureDate: act(({ event }) => ({ erasureDueMs: event.wallMs + ERASURE_WAIT_MS })),

  clearErasureDate: act(() => ({ erasureDueMs: undefined })),

  tellErasureDate: act(({ context: { erasureDueMs: untilMs }, effects }) => {
    if (untilMs) effects.tell({ type: 'erasureWaits', untilMs });
  }),

  anonymise: act((args) => {
    const { context, event, effects } = args;
    const { id, seasons, opening, imported, formerly = [] } = context;
    const games = gamesOf(event.view, id).flatMap((game) => event.view.game(game.id) ?? []);
    const erasure = { playerId: id, heir: anonymousPlayer(event.seed), traces: tracesOf(context, games) };
    const hasStanding = games.length > 0 || opening !== null;
    const estate = { seasons, opening, imported, steamId: null, suspensions: [] };
    handOver(args, erasure, hasStanding ? estate : undefined);
    if (hasStanding) effects.send(`member/${erasure.heir.id}`, { type: 'left' });
    const saveIds = games.flatMap(({ saves }) => saves.map((save) => save.id));
    const formerIds = formerly.map((former) => former.id).filter((each) => !event.view.member(each));
    effects.deliver(`erasure/${erasure.heir.id}`, { type: 'erasure', erasure, formerIds, saveIds });
  }),

  keepOnlyTerm: act(({ context: { id, suspension } }) => ({
    ...newMember(id),
    imported: undefined,
    formerly: undefined,
    erasureDueMs: undefined,
    rematchesMs: undefined,
    suspension: suspension && { untilMs: suspension.untilMs, reason: null },
  })),
};
