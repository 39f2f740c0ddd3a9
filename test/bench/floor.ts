import { Redis } from 'ioredis';
import { assign, createMachine, initialTransition, transition } from 'xstate';
import { report, timeMs } from './measure.ts';
import type { Stage } from './stage.ts';

const SNAPSHOT = 'x'.repeat(500);
const WRITE = "for at = 1, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end";

/** What the libraries manage on this machine with no Troupe on top. */
export async function floor({ redis }: Stage) {
  const machine = createMachine({
    context: { count: 0 },
    initial: 'idling',
    states: {
      idling: {
        after: { 1000: 'idling' },
        on: {
          spoke: {
            target: 'idling',
            reenter: true,
            actions: assign({ count: ({ context }) => context.count + 1 }),
          },
        },
      },
    },
  });
  let [snapshot] = initialTransition(machine);
  const transitionsMs = await timeMs(() => {
    for (let step = 0; step < 100_000; step++) [snapshot] = transition(machine, snapshot, { type: 'spoke' });
  });
  report('XState transitions that restart a timer', (100_000 / transitionsMs) * 1000, '/s');

  const client = new Redis(redis.url);
  for (const [commits, size] of [
    [2000, 1],
    [400, 256],
  ] as const) {
    const pairs = Array.from({ length: size }, (_, index) => [index, SNAPSHOT]).flat();
    const commitsMs = await timeMs(async () => {
      for (let commit = 0; commit < commits; commit++) await client.eval(WRITE, 1, 'floor', ...pairs);
    });
    report(`Snapshots synced by Redis, ${size} to a commit`, ((commits * size) / commitsMs) * 1000, '/s');
  }
  client.disconnect();
}
