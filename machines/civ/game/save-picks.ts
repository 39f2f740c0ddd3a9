/** What saves do to a game's picks, and how that is taken back. */
import { MAX_SAVES } from '../rules/limits.ts';
import type { NationId } from '../rules/nations.ts';
import { matchSeats } from '../rules/save-matching.ts';
import type { LeagueView } from '../view/types.ts';
import { holdersOf } from './queries.ts';
import { changeSeat, withNation } from './seats.ts';
import type { GameContext, Proposed, Save, SaveMatch, Seat } from './types.ts';

export function isProposed({ proposals }: GameContext, saveId: string): boolean {
  return proposals.some((proposal) => proposal.type === 'save' && proposal.saveId === saveId);
}

/** The earliest first, without those that are only proposed. */
function believedSaves(game: GameContext): Save[] {
  return game.saves
    .filter(({ id }) => !isProposed(game, id))
    .toSorted((a, b) => Number(!a.isBeforeRedraft) - Number(!b.isBeforeRedraft) || a.turn - b.turn);
}

/** The one that has come furthest, which alone is read. */
export function latestSave(game: GameContext): Save | undefined {
  return believedSaves(game).findLast(({ isBeforeRedraft }) => !isBeforeRedraft);
}

/** Believes a save that the game has. Past the limit, the earliest of the others goes. */
export function withSaveBelieved(before: GameContext, saveId: string, view: LeagueView): GameContext {
  const game = withoutProposedSave(before, saveId);
  const others = believedSaves(game).filter(({ id }) => id !== saveId);
  const dropped = others.slice(0, 1 - MAX_SAVES);
  const saves = game.saves.filter((save) => !dropped.includes(save));
  if (latestSave(game)?.id !== saveId) return { ...game, saves };

  const saveSeats = matchLatest(game, view);
  return { ...game, saves, saveSeats, seats: asPlayed(game, saveSeats) };
}

export function withSeatConfirmed(game: GameContext, seat: number, playerId: string): GameContext {
  const saveSeats = game.saveSeats.map((match): SaveMatch => {
    if (match.seat === seat) return { ...match, playerId, matchedBy: 'confirmation' };
    return match.playerId === playerId ? { ...match, playerId: null, matchedBy: null } : match;
  });
  const confirmed = saveSeats.filter((match) => match.seat === seat);
  return { ...game, saveSeats, seats: asPlayed(game, confirmed) };
}

/** The file goes, and the picks that it made stay. */
export function withoutSave(before: GameContext, saveId: string, view: LeagueView): GameContext {
  const game = {
    ...withoutProposedSave(before, saveId),
    saves: before.saves.filter(({ id }) => id !== saveId),
  };
  return latestSave(before)?.id === saveId ? { ...game, saveSeats: matchLatest(game, view) } : game;
}

/** Each seat that a removed save changed gets what the latest save says, or else its own pick if that is free. */
export function withoutPicksOf(game: GameContext, saveId: string): GameContext {
  const changed = game.seats.filter(({ beforeSave }) => beforeSave?.saveId === saveId);
  let seats = game.seats.map((seat) => (changed.includes(seat) ? withNation(seat, null) : seat));
  for (const { id, beforeSave } of changed) {
    const own = beforeSave?.nation ?? null;
    if (seats.every(({ nation }) => nation !== own)) seats = changeSeat(seats, id, () => ({ nation: own }));
  }
  const reopened = game.saveSeats.filter(({ playerId }) => changed.some(({ id }) => id === playerId));
  return { ...game, seats: asPlayed({ ...game, seats }, reopened) };
}

export function withProposed(game: GameContext, proposed: Proposed, view: LeagueView): GameContext {
  if (proposed.type === 'seat') return withSeatConfirmed(game, proposed.seat, proposed.playerId);
  if (proposed.type === 'save') return withSaveBelieved(game, proposed.saveId, view);
  return withoutPicksOf(game, proposed.saveId);
}

export type NationChange = Pick<Seat, 'id' | 'name'> & { from: NationId | null; to: NationId | null };

export function nationChanges(before: GameContext, after: GameContext): NationChange[] {
  return before.seats.flatMap(({ id, name, nation: from }, index) => {
    const to = after.seats[index]?.nation ?? null;
    return to === from ? [] : { id, name, from, to };
  });
}

/** By id, what each waiting proposal would change. */
export function proposedChanges(game: GameContext, view: LeagueView): Map<number, NationChange[]> {
  return new Map(
    game.proposals.map((each) => [each.id, nationChanges(game, withProposed(game, each, view))]),
  );
}

function withoutProposedSave(game: GameContext, saveId: string): GameContext {
  return { ...game, proposals: game.proposals.filter((proposal) => proposal.saveId !== saveId) };
}

function matchLatest(game: GameContext, view: LeagueView): SaveMatch[] {
  const players = game.seats.map((seat) => {
    const member = view.member(seat.id);
    const names = [...holdersOf(seat), ...(member ? [member] : [])].map(({ name }) => name);
    return { id: seat.id, steamId: member?.steamId ?? null, names };
  });
  return matchSeats(latestSave(game)?.seats ?? [], players, game.saveSeats);
}

function hasAmendedNation({ corrections }: GameContext, { id, signedUp, nation }: Seat): boolean {
  return corrections.some(
    (correction) =>
      correction.type === 'amended' &&
      [id, signedUp?.id ?? id].some((playerId) => correction.amendment.nations?.[playerId] === nation),
  );
}

/** The latest save outranks a player's pick and anyone else's pick of that nation, but not an amendment. */
function asPlayed(game: GameContext, matches: SaveMatch[]): Seat[] {
  const { seats } = game;
  const saveId = latestSave(game)?.id ?? '';
  const amended = seats.filter((seat) => hasAmendedNation(game, seat));
  const certain = matches.filter(
    ({ playerId, nation }) =>
      playerId !== null &&
      nation !== null &&
      amended.every((seat) => seat.id !== playerId && seat.nation !== nation),
  );
  return seats.map((seat) => {
    const played = certain.find(({ playerId }) => playerId === seat.id);
    if (!played && certain.every(({ nation }) => nation !== seat.nation)) return seat;
    const beforeSave = { saveId, nation: (seat.beforeSave ?? seat).nation };
    return { ...withNation(seat, played?.nation ?? null), fromSave: played !== undefined, beforeSave };
  });
}
