/** What a player sees of a game, on its card and its page. People go by their names. */
import type { Seat } from '../../../../machines/civ/game/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { lobbyLink } from '../../../../machines/civ/rules/lobby.ts';
import type { WorldState } from '../../../support/walk.ts';
import type { LeagueRow, LeagueTable } from './expectations.ts';

export function observeGame({ view }: WorldState<CivProtocol>, address: string) {
  const game = view.game(address.slice('game/'.length));
  const { seats = [], start, end, result, lobby } = game ?? {};
  const nameOf = (id: string | null) => seats.find((seat) => seat.id === id)?.name;
  const whoever = (has: (seat: Seat) => boolean) =>
    seats
      .filter(has)
      .map(({ name }) => name)
      .sort();
  /** Leaves out the seats that have nothing to show. */
  const byPlayer = (shown: (seat: Seat, index: number) => any) =>
    Object.fromEntries(
      seats
        .map((seat, index) => [seat.name, shown(seat, index)])
        .filter(([, value]) => value && value.length !== 0),
    );

  return {
    status: game?.isVoid ? 'void' : (game?.status ?? 'gone'),
    title: game ? `${start ? `${start.number} ` : ''}${game.mode} ${game.type}` : '',
    season: start?.season,
    startedMs: start?.atMs,
    players: whoever(() => true),
    ready: whoever(({ ready }) => ready),
    bans: byPlayer(({ bans }) => bans),
    lobby: lobby ? lobbyLink(lobby) : undefined,
    numbers: byPlayer((_, index) => start && index + 1),
    options: byPlayer(({ options }) => options),
    nations: byPlayer(({ nation, fromSave }) => (fromSave ? `${nation}, by the save` : nation)),
    pickerPage: game?.pickerPage ?? 1,
    swapRequests: byPlayer(({ swapWithId }) => nameOf(swapWithId)),
    swapPingsUsed: byPlayer(({ id }) => game?.swapPingsMs?.[id]?.length),
    saves: game?.saves.map(({ id }) => id) ?? [],
    saveSeats: game?.saveSeats.map(({ playerId }) => nameOf(playerId) ?? 'open') ?? [],
    proposals: game?.proposals.map(({ type, by }) => `${type} by ${by.name}`) ?? [],
    end: end ? { by: end.by?.name, atMs: end.atMs } : undefined,
    result: result
      ? `${result.winnerIds.map(nameOf).join()} by ${result.victory} in ${result.turns}`
      : undefined,
    ratings: Object.fromEntries(
      start ? view.ratingChanges(start.number).map(({ name, after }) => [name, after]) : [],
    ),
    substituteFor: byPlayer(({ leavers }) => leavers?.map(({ name }) => name)),
    wantRedraft: whoever(({ wantsRedraft }) => !!wantsRedraft),
    standingBans: game?.standingBans ?? [],
    vote: game?.vote
      ? {
          on: game.vote.motion.type,
          agreed: game.vote.agreedIds.map(nameOf),
          objected: game.vote.objectedIds.map(nameOf),
        }
      : undefined,
    playedFor: byPlayer(({ signedUp }) => signedUp?.name),
    corrections: game?.corrections.map(({ type, by, reason }) => `${type} by ${by.name}: ${reason}`) ?? [],
  };
}

export function gameTable(rows: LeagueRow[], worlds?: LeagueTable['worlds']): LeagueTable {
  return { actor: 'game/g', observe: observeGame, worlds, rows };
}
