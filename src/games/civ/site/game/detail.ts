/** One game: what anyone may see of it, and what only its players and the moderators may. */
import { HTTPException } from 'hono/http-exception';
import { irregularity, mayManage, offeredNations, seatOf } from '../../../../../machines/civ/game/queries.ts';
import type { Correction, Game, Save, SaveMatch, Seat } from '../../../../../machines/civ/game/types.ts';
import { isModerator, type Person } from '../../../../../machines/civ/rules/authority.ts';
import { lobbyLink, type Lobby } from '../../../../../machines/civ/rules/lobby.ts';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { localeOf } from '../../../../platform/web/visit.ts';
import { gameText } from '../../locales/site/game.ts';
import { visitorOf, type LeagueContext } from '../league.ts';
import { listGame, type ListedGame, type ListedSeat } from '../listing.ts';
import { paths } from '../paths.ts';

export interface DetailedSeat extends ListedSeat {
  bans: NationId[];
  /** What the draft dealt. */
  options: NationId[];
  fromSave: boolean;
  irregularity: 'banned' | 'undrafted' | null;
  /** Who signed up, where someone else played. */
  signedUp: Person | null;
}

/** Steam ids stay on the server. */
export type ShownMatch = Omit<SaveMatch, 'steamId'>;

export interface Inside {
  playerId: string;
  isPlayer: boolean;
  isModerator: boolean;
  /** `redirect` is the path that leads to `link`, for places that refuse a `steam://` address. */
  lobby: { link: string; redirect: string } | null;
  /** The newest first. */
  saves: Save[];
  /** Of the newest save. */
  saveSeats: ShownMatch[];
  /** By player id: what this visitor may pick for that seat. */
  picks: Record<string, NationId[]>;
}

export interface GameDetail extends ListedGame {
  /** Not known of an imported game. */
  withDraft: boolean | null;
  endedBy: Person | null;
  seats: DetailedSeat[];
  /** The turn of the newest save. */
  savedTurn: number | null;
  corrections: Correction[];
  /** Null unless the visitor is one of its players or a moderator. */
  inside: Inside | null;
}

/** The game that the address names. */
export async function requestedGame(c: LeagueContext): Promise<{ game: Game; listed: ListedGame }> {
  const number = Number(c.req.param('number'));
  const found = await c.var.league.world.read(({ view, nowMs }) => {
    const [game, summary] = [view.gameByNumber(number), view.summary(number)];
    return game && summary && { game, listed: listGame(view, summary, nowMs) };
  });
  if (!found) throw new HTTPException(404, { message: gameText[localeOf(c)]('unknownGame') });
  return found;
}

export async function loadGame(c: LeagueContext): Promise<GameDetail> {
  const { league } = c.var;
  const { game, listed } = await requestedGame(c);
  const caller = (await visitorOf(league))?.caller;
  const isInside = caller && mayManage(game, caller, league.settings);
  return {
    ...listed,
    withDraft: game.creatorId !== null && game.start ? game.start.withDraft : null,
    endedBy: game.end?.by ?? null,
    seats: listed.seats.flatMap((seat) => detailSeat(game, seat) ?? []),
    savedTurn: game.saves.at(-1)?.turn ?? null,
    corrections: game.corrections,
    inside: isInside ? insideOf(game, caller.id, isModerator(caller, league.settings)) : null,
  };
}

function detailSeat(game: Game, listed: ListedSeat): DetailedSeat | undefined {
  const seat = seatOf(game, listed.id);
  if (!seat) return undefined;
  const { bans, options, fromSave, signedUp = null } = seat;
  return { ...listed, bans, options, fromSave, signedUp, irregularity: irregularity(game, seat) ?? null };
}

function insideOf(game: Game, playerId: string, isModerator: boolean): Inside {
  const isOngoing = game.status === 'ongoing';
  const mayPick = (seat: Seat): boolean => isOngoing && (isModerator || seat.id === playerId || !seat.nation);
  return {
    playerId,
    isPlayer: seatOf(game, playerId) !== undefined,
    isModerator,
    lobby: isOngoing && game.lobby ? addressesOf(game.lobby) : null,
    saves: game.saves.toReversed(),
    saveSeats: game.saveSeats.map(withoutSteamId),
    picks: Object.fromEntries(game.seats.filter(mayPick).map((seat) => [seat.id, freeNations(game, seat)])),
  };
}

function addressesOf(lobby: Lobby): Inside['lobby'] {
  return { link: lobbyLink(lobby), redirect: paths.steamLobby(lobby.lobbyId, lobby.steamId ?? undefined) };
}

function withoutSteamId({ seat, civ, nation, nickname, playerId, matchedBy }: SaveMatch): ShownMatch {
  return { seat, civ, nation, nickname, playerId, matchedBy };
}

function freeNations(game: Game, seat: Seat): NationId[] {
  const taken = game.seats.filter((other) => other !== seat).map(({ nation }) => nation);
  return offeredNations(game, seat).filter((nation) => !taken.includes(nation));
}
