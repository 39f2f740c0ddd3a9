/** How one player's games pass to another. */
import { narrow } from '../events.ts';
import { draw } from '../game/act.ts';
import { tellEveryGame } from '../game/everywhere.ts';
import { logLine } from '../guild/log.ts';
import { GUILD } from '../guild/types.ts';
import { personOf, type Person } from '../rules/authority.ts';
import { MAX_SUSPENSIONS } from '../rules/limits.ts';
import type { Succession } from '../rules/succession.ts';
import { namesPlayer, replacePlayer, successionOf } from '../succession.ts';
import type { GameSummary, LeagueView } from '../view/types.ts';
import { act, enrolled, type MemberActionArgs, type MemberArgs } from './act.ts';
import type { Estate, MemberContext } from './types.ts';

/** Each is an edit of an old message, which Discord rations. */
const MAX_REDRAWN = 20;

/** Those that they quit too. The highest number first. */
export function gamesOf(view: LeagueView, playerId: string): GameSummary[] {
  return view.games({ playerId }).games;
}

/** Those who were merged and have not come back, each with the member who has their games. */
export function mergedPlayers(view: LeagueView): { former: Person; heir: Person }[] {
  return view
    .findMembers('', Infinity)
    .flatMap((heir) => (heir.formerly ?? []).map((former) => ({ former, heir: personOf(heir) })))
    .filter(({ former }) => !view.member(former.id));
}

/** One of them has a seat in it, and the other has one too or is being offered one. Or undoing an import would seat both. */
function sharedGame({ context, event }: MemberArgs): GameSummary | undefined {
  const { heir, view } = narrow(event, 'merge');
  const [own, heirs] = [gamesOf(view, context.id), new Set(gamesOf(view, heir.id))];
  const awaits =
    (playerId: string) =>
    ({ id, status }: GameSummary): boolean => {
      const motion = status === 'ongoing' && view.game(id)?.vote?.motion;
      return Boolean(motion && 'substitute' in motion && motion.substitute.id === playerId);
    };
  const seatedBoth = ({ overwritten }: GameSummary): boolean =>
    overwritten?.importNumber === view.lastImport?.number &&
    [context.id, heir.id].every((id) => overwritten?.playerIds.includes(id));
  return (
    own.find((game) => heirs.has(game)) ??
    own.find(awaits(heir.id)) ??
    [...heirs].find(awaits(context.id)) ??
    view.games().games.find(seatedBoth)
  );
}

function heirOf({ event }: MemberArgs): Person {
  const { heir, view } = narrow(event, 'merge');
  return personOf(view.member(heir.id) ?? heir);
}

/** Puts the heir wherever any actor names this member. */
export function handOver(
  { event, effects }: MemberActionArgs,
  succession: Succession,
  estate?: Estate,
): void {
  const { view } = event;
  const { playerId, heir } = succession;
  const news = { type: 'replacePlayer', ...succession } as const;
  const games = gamesOf(view, playerId);
  if (estate) effects.send(`member/${heir.id}`, { type: 'inherit', name: heir.name, estate });
  tellEveryGame(effects, news, [...view.gatherings(), ...games]);
  for (const kind of ['member', 'menu', 'posts'] as const) effects.broadcast(kind, news);
  const onDiscord = games.slice(0, MAX_REDRAWN).filter(({ id }) => view.game(id)?.creatorId);
  for (const { id } of onDiscord) draw(effects, id);
  effects.send(GUILD, { type: 'ratingsChanged' });
}

/** How the two stood together before the later of their imports, so that it can still be taken back. */
function inheritedImport(heir: MemberContext, estate: Estate): MemberContext['imported'] {
  if (!heir.imported && !estate.imported) return undefined;
  const number = Math.max(heir.imported?.number ?? 0, estate.imported?.number ?? 0);
  const own = heir.imported?.number === number ? heir.imported : { ...heir, isNew: heir.name === '' };
  const merged = estate.imported?.number === number ? estate.imported : { ...estate, isNew: false };
  return {
    number,
    isNew: own.isNew && merged.isNew,
    seasons: [...own.seasons, ...merged.seasons],
    opening: own.opening ?? merged.opening,
  };
}

export const mergeGuards = {
  namesPlayer,
  isOwnHeir: ({ context, event }) => narrow(event, 'merge').heir.id === context.id,
  hasPlayedWithHeir: (args) => sharedGame(args) !== undefined,
  isConfirmed: ({ event }) => narrow(event, 'merge').confirmed,
} satisfies Record<string, (args: MemberArgs) => boolean>;

export const mergeActions = {
  /** Only their own heir goes on knowing who a replaced player was. */
  replacePlayer: act(({ context: { formerly, ...rest }, event }) => {
    const { playerId, heir } = successionOf(event);
    return {
      ...replacePlayer({ context: rest, event }),
      formerly: formerly?.filter(({ id }) => id !== playerId || heir.id === rest.id),
    };
  }),

  askToConfirm: act(({ effects }) => effects.tell({ type: 'confirmationNeeded' })),

  refuseAsPlayedTogether: act((args) => {
    const game = sharedGame(args);
    if (game) args.effects.tell({ type: 'refused', reason: 'playedTogether', number: game.number });
  }),

  /** A new account is no way out of a suspension. */
  giveToHeir: act((args) => {
    const { context, event, effects } = args;
    const { id, seasons, opening, steamId, suspension, suspensions, imported } = context;
    const heir = heirOf(args);
    const formerly = [...(context.formerly ?? []), personOf(context)];
    handOver(args, { playerId: id, heir }, { seasons, opening, steamId, suspensions, imported, formerly });
    if (suspension) effects.send(`member/${heir.id}`, { type: 'inheritSuspension', suspension });
    logLine(effects, event, { type: 'merged', by: narrow(event, 'merge').by, player: context, heir });
  }),

  /** What the heir has of their own stands. */
  inherit: act(({ context, event }) => {
    const { name, estate } = narrow(event, 'inherit');
    const suspensions = [...estate.suspensions, ...context.suspensions].toSorted((a, b) => a.atMs - b.atMs);
    const formerly = [...(context.formerly ?? []), ...(estate.formerly ?? [])];
    return {
      ...enrolled(context, name, estate.seasons),
      ...(formerly.length > 0 && { formerly }),
      opening: context.opening ?? estate.opening,
      steamId: context.steamId ?? estate.steamId,
      suspensions: suspensions.slice(-MAX_SUSPENSIONS),
      imported: inheritedImport(context, estate),
    };
  }),
};
