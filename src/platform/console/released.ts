import type { StateValue } from 'xstate';
import type { Address, Protocol } from '../../../machines/kit/protocol.ts';
import type { World } from '../../runtime/world.ts';

/** Scripts read an actor's JSON, so it keeps the names that were released while the machines move on. */
export interface ReleasedNames<P extends Protocol = Protocol> {
  /** The released name of a state that has since been renamed or divided. It may also be given that name. */
  state(kind: string, value: StateValue): StateValue;
  /** By the timer's name in the graph. */
  timers?: Record<string, string>;
  /** The fields that have since moved out of a context, or elsewhere in it. */
  movedFields(world: World<P>, address: Address, context: never): object | Promise<object>;
}
