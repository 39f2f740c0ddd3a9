import { createHash } from 'node:crypto';
import { isWithinPlayWindow, seatOf } from '../../../../../machines/civ/game/queries.ts';
import type { Game, GameRequest } from '../../../../../machines/civ/game/types.ts';
import type { CivFact, PlainReason } from '../../../../../machines/civ/protocol.ts';
import { personOf, type Caller, type Person } from '../../../../../machines/civ/rules/authority.ts';
import { isNationId } from '../../../../../machines/civ/rules/nations.ts';
import { isVictory } from '../../../../../machines/civ/rules/result.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { refusalText } from '../../locales/refusals.ts';
import { gameText } from '../../locales/site/game.ts';
import { loginText } from '../../locales/site/login.ts';
import { saveFaultText } from '../../locales/site/saves.ts';
import { lobbyMissText } from '../../locales/site/steam.ts';
import { attachSave } from '../../saves/attach.ts';
import type { SaveFault } from '../../saves/fault.ts';
/** What a visitor can do to a game. Each becomes the event that Discord would send, and the game decides. */
import { leagueSettings } from '../../settings.ts';
import { lookUpLobby } from '../../steam/lookup.ts';
import type { League } from '../league.ts';
import { membersCalled } from '../query.ts';
import type { Form } from './form.ts';

export interface Attempt extends Form {
  league: League;
  game: Game;
  by: Caller;
  locale: Locale;
}

export interface Failure {
  status: 403 | 413 | 422 | 503;
  /** For programs; `message` is for people. */
  reason: string;
  message: string;
}

export type Outcome = 'done' | 'repeated' | 'headerOnly' | Failure;

export const ACTIONS = { pick, finish, join, saves: upload, confirm, substitute };
export type ActionName = keyof typeof ACTIONS;

export function isActionName(text = ''): text is ActionName {
  return Object.hasOwn(ACTIONS, text);
}

async function pick(attempt: Attempt): Promise<Outcome> {
  const { by, field } = attempt;
  const nation = field('nation');
  if (!isNationId(nation)) return refusal(attempt, 'unknownNation');
  return send(attempt, { type: 'pick', by, playerId: field('player') || by.id, nation });
}

async function finish(attempt: Attempt): Promise<Outcome> {
  const { by, field } = attempt;
  const victory = field('victory');
  if (!isVictory(victory)) return refusal(attempt, 'badVictory');
  return send(attempt, {
    type: 'finish',
    by,
    winnerId: field('winner'),
    victory,
    turns: whole(field('turns')),
  });
}

async function confirm(attempt: Attempt): Promise<Outcome> {
  const { by, field } = attempt;
  return send(attempt, {
    type: 'confirmSaveSeat',
    by,
    seat: whole(field('seat')),
    playerId: field('player'),
  });
}

async function join(attempt: Attempt): Promise<Outcome> {
  const { league, game, by, locale } = attempt;
  // The game would refuse these too, but only after Steam had been troubled.
  if (!seatOf(game, by.id)) return refusal(attempt, 'notSeated');
  if (game.status !== 'ongoing') return refusal(attempt, 'alreadyEnded');
  if (!isWithinPlayWindow(game.start?.atMs ?? 0, league.app.now()))
    return refusal(attempt, 'lobbyWindowClosed');

  const search = await lookUpLobby(leagueSettings.of(league.app.config).steam, await steamIdsOf(attempt));
  if ('miss' in search)
    return { status: 422, reason: search.miss, message: lobbyMissText[locale](search.miss) };
  return send(attempt, { type: 'publishLobby', by, lobby: search.lobby });
}

/** From the players' own accounts, from the newest save, and from whoever shared a link before. */
async function steamIdsOf({ league, game }: Attempt): Promise<string[]> {
  const linked = await league.world.read(({ view }) => game.seats.map(({ id }) => view.member(id)?.steamId));
  const known = [...linked, ...game.saveSeats.map(({ steamId }) => steamId), game.lobby?.steamId];
  return [...new Set(known.filter((id) => typeof id === 'string'))];
}

async function upload(attempt: Attempt): Promise<Outcome> {
  const { league, game, by, locale, file } = attempt;
  if (!file) return mistake(attempt, 'noFile');
  const outcome = await attachSave(league.app, {
    guildId: league.id,
    gameId: game.id,
    by,
    fileName: file.name,
    file: Buffer.from(await file.arrayBuffer()),
    cause: causeOf(by),
  });
  if ('fault' in outcome) return saveFailure(locale, outcome.fault);
  const answer = verdict(locale, outcome.facts);
  return answer === 'done' && outcome.isHeaderOnly ? 'headerOnly' : answer;
}

export function saveFailure(locale: Locale, fault: SaveFault): Failure {
  return {
    status: fault.cause === 'oversized' ? 413 : 422,
    reason: fault.cause,
    message: saveFaultText(locale, fault),
  };
}

async function substitute(attempt: Attempt): Promise<Outcome> {
  const { by, field } = attempt;
  const played = await personCalled(attempt, field('played'));
  if ('reason' in played) return played;
  return send(attempt, {
    type: 'substitute',
    by,
    playerId: field('player'),
    played,
    reason: field('reason'),
  });
}

async function personCalled(attempt: Attempt, text: string): Promise<Person | Failure> {
  const { league, locale } = attempt;
  const [member, namesake] = await league.world.read(({ view }) => membersCalled(view, text));
  if (member) return namesake ? mistake(attempt, 'ambiguousPerson') : personOf(member);

  // A substitute may never have signed up for a game, so an id that the league lacks is put to Discord.
  const membership = /^\d{15,20}$/.test(text) ? await league.gate.memberships.of(league.id, text) : 'none';
  if (membership === 'none') return mistake(attempt, 'unknownPerson');
  if (membership !== 'unknown') return { id: text, name: membership.name };
  return { status: 503, reason: 'discordSilent', message: loginText[locale]('discordSilent') };
}

async function send({ league, game, locale, field }: Attempt, event: GameRequest): Promise<Outcome> {
  // A form sent twice counts once. Changed and sent again, as after the back button, it is a new request.
  const request = JSON.stringify([field('nonce'), game.id, event]);
  const id = field('nonce') ? `site:${createHash('sha256').update(request).digest('base64url')}` : undefined;
  const receipt = await league.world.submit(
    { to: `game/${game.id}`, event },
    { cause: causeOf(event.by), id },
  );
  return receipt.status === 'duplicate' ? 'repeated' : verdict(locale, receipt.facts);
}

function verdict(locale: Locale, facts: CivFact[]): Outcome {
  const refused = facts.find((fact) => fact.type === 'refused');
  if (!refused) return 'done';
  const { reason } = refused;
  const status = reason === 'noAccess' || reason === 'notSeated' ? 403 : 422;
  // Discord's words for this one speak of a card that is gone, while here the game is in plain sight.
  const message = reason === 'alreadyEnded' ? gameText[locale](reason) : refusalText(locale, refused);
  return { status, reason, message };
}

function refusal({ locale }: Attempt, reason: PlainReason): Outcome {
  return verdict(locale, [{ type: 'refused', reason }]);
}

function mistake({ locale }: Attempt, reason: 'noFile' | 'unknownPerson' | 'ambiguousPerson'): Failure {
  return { status: 422, reason, message: gameText[locale](reason) };
}

function causeOf({ name }: Caller): string {
  return `site: ${name}`;
}

/** -1, which no rule accepts, for anything but digits. */
function whole(text: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : -1;
}
