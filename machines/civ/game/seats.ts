/** Changes to a game's seats. Each returns new ones. */
import { Dice } from '../../kit/dice.ts';
import { personOf, type Person } from '../rules/authority.ts';
import { draft } from '../rules/draft.ts';
import type { NationId } from '../rules/nations.ts';
import { unbannedNations } from './queries.ts';
import type { GameContext, Seat } from './types.ts';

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

export function withNation(seat: Seat, nation: NationId | null): Seat {
  return { ...seat, nation, fromSave: false, beforeSave: undefined, modNation: undefined };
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
