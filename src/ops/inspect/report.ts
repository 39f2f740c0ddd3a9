import type { AnyStateMachine, StateValue } from 'xstate';
import { kindAt } from '../../../machines/kit/definition.ts';
import { splitAddress, type Address } from '../../../machines/kit/protocol.ts';
import type { Explanation } from '../../platform/console/answers.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import { eventName } from '../../runtime/event-name.ts';
import type { World } from '../../runtime/world.ts';
import { captionsOf } from './captions.ts';
import type { Match } from './search.ts';
import { stepsOf, type Step } from './steps.ts';

const LOG_ENTRIES_SHOWN = 100;

/** All that an operator may know of one actor. The runtime has already hidden every secret in it. */
export interface ActorReport {
  world: string;
  worldName: string;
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
  /** Others whom the query for it names as well. */
  namesakes?: Match[];
}

export async function readActorReport(
  games: Game[],
  world: World,
  address: Address,
): Promise<ActorReport | undefined> {
  const { kind } = splitAddress(address);
  if (!Object.hasOwn(world.definition.kinds, kind)) return undefined;
  const { machine, logs: logCaps = {} } = kindAt(world.definition, address);
  const [actor, history] = await Promise.all([world.inspect(address), world.history(address)]);
  const state = actor?.value ?? history[0]?.value;
  if (state === undefined) return undefined;

  const logs = await Promise.all(
    Object.keys(logCaps).map(async (name) => ({
      name,
      entries: await world.log(address, name, LOG_ENTRIES_SHOWN),
    })),
  );

  const explained = await gameOf(games, world)?.explain?.(world, address);
  const captions = await captionsOf(games, world);
  const shown = history
    .filter((entry) => !captions.isPhantom(entry, actor?.context))
    .map((entry) => ({ ...entry, value: completed(machine, entry.value) }));

  return {
    ...explained?.figures,
    world: world.id,
    worldName: await captions.worldName(),
    address,
    label: actor ? actor.label || address : await labelOf(world, address),
    state,
    hasEnded: !actor,
    context: actor?.context,
    clockRate: actor?.rate ?? 0,
    timers: (actor?.timers ?? []).map(({ event, dueMs }) => ({
      name: eventName(event.type),
      secondsLeft: Math.max(0, Math.floor((dueMs - (actor?.nowMs ?? 0)) / 1000)),
    })),
    history: stepsOf(address, shown, captions.announcement),
    logs,
    explanation: explained && { ...explained, figures: undefined },
  };
}

/** Also of an actor that has ended. */
export async function labelOf(world: World, address: Address): Promise<string> {
  const known =
    (await world.inspect(address)) ?? (await world.ended()).find((ending) => ending.address === address);
  return known?.label || address;
}

/** A state of an earlier release may have gained sub-states since. Its steps then count as in the first of them. */
function completed(machine: AnyStateMachine, value: StateValue): StateValue {
  try {
    return machine.resolveState({ value, context: {} }).value;
  } catch {
    return value;
  }
}
