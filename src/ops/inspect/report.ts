import type { StateValue } from 'xstate';
import { splitAddress, type Address } from '../../../machines/kit/protocol.ts';
import type { Explanation } from '../../platform/console/answers.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import { eventName } from '../../runtime/event-name.ts';
import type { World } from '../../runtime/world.ts';
import { stepsOf, type Step } from './steps.ts';

const LOG_ENTRIES_SHOWN = 100;

/** All that an operator may know of one actor. The runtime has already hidden every secret in it. */
export interface ActorReport {
  world: string;
  address: Address;
  label: string;
  state: StateValue;
  /** Of an actor that has ended, only the history is left. */
  hasEnded: boolean;
  context: unknown;
  /** Seconds of the world's clock to one real second; 0 while it is stopped. */
  clockRate: number;
  timers: { name: string; secondsLeft: number }[];
  /** Newest first. */
  history: Step[];
  /** The latest entries of each log that the actor keeps. */
  logs: { name: string; entries: unknown[] }[];
  explanation: Explanation | undefined;
}

export async function readActorReport(
  games: Game[],
  world: World,
  address: Address,
): Promise<ActorReport | undefined> {
  const { kind } = splitAddress(address);
  if (!Object.hasOwn(world.definition.kinds, kind)) return undefined;
  const [actor, history] = await Promise.all([world.inspect(address), world.history(address)]);
  const state = actor?.value ?? history[0]?.value;
  if (state === undefined) return undefined;

  const logs = await Promise.all(
    Object.keys(world.definition.kinds[kind]?.logs ?? {}).map(async (name) => ({
      name,
      entries: await world.log(address, name, LOG_ENTRIES_SHOWN),
    })),
  );

  const explanation = await gameOf(games, world)?.explain?.(world, address);

  const { label } = actor ?? (await world.ended()).find((ending) => ending.address === address) ?? {};
  return {
    world: world.id,
    address,
    label: label || address,
    state,
    hasEnded: !actor,
    context: actor?.context,
    clockRate: actor?.rate ?? 0,
    timers: (actor?.timers ?? []).map(({ event, dueMs }) => ({
      name: eventName(event.type),
      secondsLeft: Math.max(0, Math.floor((dueMs - (actor?.nowMs ?? 0)) / 1000)),
    })),
    history: stepsOf(address, history),
    logs,
    explanation,
  };
}
