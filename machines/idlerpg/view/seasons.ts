import type { ActorState } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import { whoIs } from '../character.ts';
import { seasonMachine } from '../season/machine.ts';
import { FIRST_SEASON, type SeasonContext, type SeasonTag } from '../season/types.ts';
import type { Fame, RealmView, Season } from './view.ts';

const seasonTags = tagReader<SeasonTag>(seasonMachine);

/** A realm that has never had limits or an end has no actor for its first season. */
const UNLIMITED: Season = { ...FIRST_SEASON, isBackingUp: false };

/** A realm's seasons, by their numbers. */
export class Seasons {
  readonly #all = new Map<number, Season>();
  #latest = 0;

  get current(): Season {
    const latest = this.#all.get(this.#latest) ?? UNLIMITED;
    // The record of the one after it has been set aside.
    return latest.result
      ? { ...UNLIMITED, number: latest.number + 1, beganWallMs: latest.result.endedWallMs }
      : latest;
  }

  set(number: number, state: ActorState<SeasonContext> | undefined): void {
    if (state) {
      this.#all.set(number, { ...state.context, isBackingUp: seasonTags(state.value).has('backingUp') });
      this.#latest = Math.max(this.#latest, number);
    } else {
      this.#all.delete(number);
      if (number === this.#latest) this.#latest--;
    }
  }

  /** Under their present names. Whoever has been deleted or erased is left out, and the others keep their places. */
  fame(number: number, view: RealmView): Fame | undefined {
    const result = this.#all.get(number)?.result;
    if (!result) return undefined;
    const top = result.top.flatMap(({ id, createdWallMs, level }, index) => {
      const character = view.entry(id)?.presence === 'deleted' ? undefined : view.character(id);
      if (character?.createdWallMs !== createdWallMs) return [];
      return { ...whoIs(character), class: character.class, place: index + 1, level };
    });
    return { number, endedWallMs: result.endedWallMs, players: result.players, top };
  }
}
