const TIMER = /^xstate\.after\.([^.]+)\./;

/** XState's `xstate.after.nextLevel.player.online` is the graph's `after nextLevel`. */
export function eventName(type: string): string {
  const delay = TIMER.exec(type)?.[1];
  return delay ? `after ${delay}` : type;
}
