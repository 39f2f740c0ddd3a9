/** Changes to a game's seats. Each returns new ones. */
import { Dice } from '../../kit/dice.ts';
import { personOf, type Person } from '../rules/authority.ts';
import { draft } from '../rules/draft.ts';
import type { NationId } from '../rules/nations.ts';
import { unbannedNations } from './queries.ts';
import type { GameContext, SaveMatch, Seat } from './types.ts';

export function emptySeat(person: Person): Seat {
  return {
    ...personOf(person),
    ready: false,
    bans: [],
    options: [],
    nation: null,
    fromSave: false,
    swapWithId: null,
  };
}

export function changeSeat(seats: Seat[], playerId: string, change: (seat: Seat) => Partial<Seat>): Seat[] {
  return seats.map((seat) => (seat.id === playerId ? { ...seat, ...change(seat) } : seat));
}

export function withNation({ modNation: _replaced, ...seat }: Seat, nation: NationId | null): Seat {
  return { ...seat, nation, fromSave: false };
}

/** The seats in the order of play, each with its nations to pick from if there is a draft. */
export function deal(game: GameContext, withDraft: boolean, seed: number): Seat[] {
  const dice = new Dice(seed);
  const hands = withDraft ? draft(unbannedNations(game), game.seats.length, dice) : [];
  return dice.shuffle(game.seats).map((seat, index) => ({ ...seat, options: hands[index] ?? [] }));
}

/** Two players trade numbers and options, and pick again. Requests that involved either of them lapse. */
export function swap(seats: Seat[], oneId: string, otherId: string): Seat[] {
  const pair = seats.filter(({ id }) => id === oneId || id === otherId);
  return seats.map((seat) => {
    const incoming = pair.includes(seat) ? pair.find((each) => each !== seat) : undefined;
    if (incoming) return { ...withNation(incoming, null), options: seat.options, swapWithId: null };
    return pair.some(({ id }) => id === seat.swapWithId) ? { ...seat, swapWithId: null } : seat;
  });
}

/** A save is believed: over a player's own pick, and over anyone else's pick of the same nation. */
export function asPlayed(seats: Seat[], matches: SaveMatch[]): Seat[] {
  const certain = matches.filter(({ playerId, nation }) => playerId !== null && nation !== null);
  return seats.map((seat) => {
    const played = certain.find(({ playerId }) => playerId === seat.id);
    if (played) return { ...withNation(seat, played.nation), fromSave: true };
    return certain.some(({ nation }) => nation === seat.nation) ? withNation(seat, null) : seat;
  });
}
