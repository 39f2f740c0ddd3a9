/** One game: what anyone may see of it, and what only its players and the moderators may. */
import { HTTPException } from 'hono/http-exception';
import {
  irregularity,
  mayManage,
  offeredNations,
  removableSaves,
  seatOf,
} from '../../../../../machines/civ/game/queries.ts';
import {
  isProposed,
  latestSave,
  proposedChanges,
  type NationChange,
} from '../../../../../machines/civ/game/save-picks.ts';
import { needsVote } from '../../../../../machines/civ/game/tally.ts';
import type {
  Correction,
  Game,
  Proposal,
  Save,
  SaveMatch,
  Seat,
} from '../../../../../machines/civ/game/types.ts';
import { isModerator, type Caller, type Person } from '../../../../../machines/civ/rules/authority.ts';
import { lobbyLink, type Lobby } from '../../../../../machines/civ/rules/lobby.ts';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { localeOf } from '../../../../platform/web/visit.ts';
import { proposalText } from '../../locales/proposals.ts';
import { gameText } from '../../locales/site/game.ts';
import { visitorOf, type LeagueContext } from '../league.ts';
import { listGame, type ListedGame, type ListedSeat } from '../listing.ts';
import { paths } from '../paths.ts';
import { showVote, type ShownVote } from './shown-vote.ts';

export interface DetailedSeat extends ListedSeat {
  bans: NationId[];
  /** What the draft dealt. */
  options: NationId[];
  fromSave: boolean;
  wantsRedraft: boolean;
  irregularity: 'banned' | 'undrafted' | null;
  /** Who signed up, where someone else played. */
  signedUp: Person | null;
}

/** Steam ids stay on the server. */
export type ShownMatch = Omit<SaveMatch, 'steamId'>;

export type ShownSave = Omit<Save, 'seats'> & { isProposed: boolean; mayRemove: boolean };

export type ShownProposal = Proposal & { text: string; changes: NationChange[] };

export interface Inside {
  playerId: string;
  isPlayer: boolean;
  isModerator: boolean;
  /** Their result would be put to a vote. */
  needsVote: boolean;
  mayReplace: boolean;
  mayRedraft: boolean;
  /** `redirect` is the path that leads to `link`, for places that refuse a `steam://` address. */
  lobby: { link: string; redirect: string } | null;
  /** The highest turn first. */
  saves: ShownSave[];
  proposals: ShownProposal[];
  /** Of the latest save. */
  saveSeats: ShownMatch[];
  /** By player id: what this visitor may pick for that seat. */
  picks: Record<string, NationId[]>;
}

export interface GameDetail extends ListedGame {
  /** Not known of an imported game. */
  withDraft: boolean | null;
  endedBy: Person | null;
  seats: DetailedSeat[];
  /** The turn of the latest save. */
  savedTurn: number | null;
  corrections: Correction[];
  standingBans: NationId[];
  vote: ShownVote | null;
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
    savedTurn: latestSave(game)?.turn ?? null,
    corrections: game.corrections,
    standingBans: game.standingBans,
    vote: showVote(
      localeOf(c),
      game,
      caller && { id: caller.id, isModerator: isModerator(caller, league.settings) },
    ),
    inside: isInside ? await insideOf(c, game, caller) : null,
  };
}

function detailSeat(game: Game, listed: ListedSeat): DetailedSeat | undefined {
  const seat = seatOf(game, listed.id);
  if (!seat) return undefined;
  const { bans, options, fromSave, wantsRedraft = false, signedUp = null } = seat;
  return {
    ...listed,
    bans,
    options,
    fromSave,
    wantsRedraft,
    signedUp,
    irregularity: irregularity(game, seat) ?? null,
  };
}

async function insideOf(c: LeagueContext, game: Game, caller: Caller): Promise<Inside> {
  const { world, settings } = c.var.league;
  const playerId = caller.id;
  const moderates = isModerator(caller, settings);
  const removable = removableSaves(game, caller, settings);
  const changes =
    game.proposals.length > 0 ? await world.read(({ view }) => proposedChanges(game, view)) : undefined;
  const options = await world.read(({ view }) => view.options);
  const own = seatOf(game, playerId);
  const isOngoing = game.status === 'ongoing';
  const mayPick = (seat: Seat): boolean => isOngoing && (moderates || seat.id === playerId || !seat.nation);
  return {
    playerId,
    isPlayer: own !== undefined,
    isModerator: moderates,
    needsVote: needsVote(caller, { options, settings }),
    mayReplace: isOngoing && options.substitutes && !game.vote && (moderates || options.votes),
    mayRedraft:
      isOngoing && options.redrafts && own !== undefined && own.options.length > 0 && !own.wantsRedraft,
    lobby: isOngoing && game.lobby ? addressesOf(game.lobby) : null,
    saves: game.saves
      .toSorted((a, b) => a.turn - b.turn)
      .toReversed()
      .map((save) => ({
        ...withoutSeats(save),
        isProposed: isProposed(game, save.id),
        mayRemove: removable.includes(save),
      })),
    proposals: game.proposals.map((proposal) => ({
      ...proposal,
      text: proposalText(localeOf(c), game, proposal, ({ name }) => name),
      changes: changes?.get(proposal.id) ?? [],
    })),
    saveSeats: game.saveSeats.map(withoutSteamId),
    picks: Object.fromEntries(game.seats.filter(mayPick).map((seat) => [seat.id, freeNations(game, seat)])),
  };
}

function addressesOf(lobby: Lobby): Inside['lobby'] {
  return { link: lobbyLink(lobby), redirect: paths.steamLobby(lobby.lobbyId, lobby.steamId ?? undefined) };
}

function withoutSeats({ seats: _withSteamIds, ...save }: Save): Omit<Save, 'seats'> {
  return save;
}

function withoutSteamId({ seat, civ, nation, nickname, playerId, matchedBy }: SaveMatch): ShownMatch {
  return { seat, civ, nation, nickname, playerId, matchedBy };
}

function freeNations(game: Game, seat: Seat): NationId[] {
  const taken = game.seats.filter((other) => other !== seat).map(({ nation }) => nation);
  return offeredNations(game, seat).filter((nation) => !taken.includes(nation));
}
