/** What a visitor can do to a game. Each becomes the event that Discord would send, and the game decides. */
import { isWithinPlayWindow, seatOf } from '../../../../../machines/civ/game/queries.ts';
import type { Game, GameRequest } from '../../../../../machines/civ/game/types.ts';
import type { CivFact, PlainReason } from '../../../../../machines/civ/protocol.ts';
import { isModerator, type Caller } from '../../../../../machines/civ/rules/authority.ts';
import { isNationId } from '../../../../../machines/civ/rules/nations.ts';
import { isVictory } from '../../../../../machines/civ/rules/result.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { gameText } from '../../locales/site/game.ts';
import { saveFaultText } from '../../locales/site/saves.ts';
import { lobbyMissText } from '../../locales/site/steam.ts';
import { attachSave } from '../../saves/attach.ts';
import type { SaveFault } from '../../saves/fault.ts';
import { leagueSettings } from '../../settings.ts';
import { lookUpLobby } from '../../steam/lookup.ts';
import type { League } from '../league.ts';
import { personCalled } from '../people.ts';
import { causeOf, failureOf, originOf, whole, type Failure } from '../requests.ts';
import type { Form } from './form.ts';

export interface Attempt extends Form {
  league: League;
  game: Game;
  by: Caller;
  locale: Locale;
}

/** Facts which say that a request did something other than what its name says. */
const TELLING_FACTS = ['proposed', 'voteOpened', 'redrafted'] as const;

export type Outcome = 'done' | 'repeated' | 'headerOnly' | (typeof TELLING_FACTS)[number] | Failure;

export const ACTIONS = {
  pick,
  finish,
  join,
  saves: upload,
  confirm,
  substitute,
  reopen,
  agree: voting('agree'),
  object: voting('object'),
  replace,
  redraft,
  'remove-save': removeSave,
  accept: settling('acceptProposal'),
  decline: settling('declineProposal'),
};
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

async function reopen(attempt: Attempt): Promise<Outcome> {
  return send(attempt, { type: 'reopen', by: attempt.by, reason: attempt.field('reason') });
}

async function removeSave(attempt: Attempt): Promise<Outcome> {
  return send(attempt, { type: 'removeSave', by: attempt.by, saveId: attempt.field('save') });
}

function settling(type: 'acceptProposal' | 'declineProposal'): (attempt: Attempt) => Promise<Outcome> {
  return (attempt) => send(attempt, { type, by: attempt.by, proposalId: whole(attempt.field('proposal')) });
}

function voting(type: 'agree' | 'object'): (attempt: Attempt) => Promise<Outcome> {
  return (attempt) => send(attempt, { type, by: attempt.by, vote: whole(attempt.field('vote')) });
}

async function replace(attempt: Attempt): Promise<Outcome> {
  const { league, locale, by, field } = attempt;
  if (!(await league.world.read(({ view }) => view.options.substitutes)))
    return refusal(attempt, 'optionOff');
  const substitute = await personCalled(league, locale, field('substitute'));
  if ('reason' in substitute) return substitute;
  return send(attempt, { type: 'replace', by, playerId: field('player'), substitute });
}

async function redraft(attempt: Attempt): Promise<Outcome> {
  return send(attempt, { type: 'requestRedraft', by: attempt.by });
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
  if (!file) return { status: 422, reason: 'noFile', message: gameText[locale]('noFile') };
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
  // The game would refuse this too, but only after Discord had been searched.
  if (!isModerator(by, attempt.league.settings)) return refusal(attempt, 'noAccess');
  const played = await personCalled(attempt.league, attempt.locale, field('played'));
  if ('reason' in played) return played;
  return send(attempt, {
    type: 'substitute',
    by,
    playerId: field('player'),
    played,
    reason: field('reason'),
  });
}

async function send({ league, game, locale, field }: Attempt, event: GameRequest): Promise<Outcome> {
  const receipt = await league.world.submit(
    { to: `game/${game.id}`, event },
    originOf({ field }, game.id, event),
  );
  return receipt.status === 'duplicate' ? 'repeated' : verdict(locale, receipt.facts);
}

function verdict(locale: Locale, facts: CivFact[]): Outcome {
  const refused = facts.find((fact) => fact.type === 'refused');
  if (refused) return failureOf(locale, refused);
  return TELLING_FACTS.find((telling) => facts.some(({ type }) => type === telling)) ?? 'done';
}

function refusal({ locale }: Attempt, reason: PlainReason): Failure {
  return failureOf(locale, { reason });
}
