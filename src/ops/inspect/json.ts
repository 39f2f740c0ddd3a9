import type { StateValue } from 'xstate';
import { splitAddress } from '../../../machines/kit/protocol.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import type { World } from '../../runtime/world.ts';
import type { ActorReport } from './report.ts';

/** A report for scripts: under the released names, with each state as the graph has it in `chartState`. */
export async function reportJson(games: Game[], world: World, report: ActorReport): Promise<object> {
  const names = await gameOf(games, world)?.releasedNames?.();
  const { address, state, context, timers, history } = report;
  const released = (value: StateValue): StateValue =>
    names?.state(splitAddress(address).kind, value) ?? value;
  const moved = context ? await names?.movedFields(world, address, context as never) : undefined;
  return {
    ...report,
    state: released(state),
    chartState: state,
    context: moved ? { ...(context as object), ...moved } : context,
    timers: timers.map((timer) => ({ ...timer, name: names?.timers?.[timer.name] ?? timer.name })),
    history: history.map((step) => ({
      ...step,
      before: step.before && released(step.before),
      after: released(step.after),
      chartState: step.after,
    })),
  };
}
