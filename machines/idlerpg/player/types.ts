import { actionsOf, type ActionArgs } from '../../kit/effects.ts';
import type { Character } from '../character.ts';
import type { PlayerEvent } from '../events.ts';
import type { IdleRpg, InRealm } from '../protocol.ts';

export type PlayerActionArgs = ActionArgs<IdleRpg, Character, InRealm<PlayerEvent>>;

export const act = actionsOf<IdleRpg, Character, InRealm<PlayerEvent>>();
