/** Measures one floor and prints it as JSON. This is JavaScript, so that no loader adds to the time or the memory. */
const TRANSITIONS = 100_000;

const floors = {
  async imports() {
    await Promise.all([import('xstate'), import('ioredis'), import('bullmq'), import('irc-framework')]);
    return { seconds: process.uptime(), memoryMiB: process.memoryUsage.rss() / 2 ** 20 };
  },

  async transitions() {
    const { assign, createMachine, initialTransition, transition } = await import('xstate');
    const count = assign({ count: ({ context }) => context.count + 1 });
    const machine = createMachine({
      context: { count: 0 },
      initial: 'idling',
      states: {
        idling: {
          after: { 1000: 'idling' },
          on: { spoke: { target: 'idling', reenter: true, actions: count } },
        },
      },
    });
    let [snapshot] = initialTransition(machine);
    const startMs = performance.now();
    while (snapshot.context.count < TRANSITIONS)
      [snapshot] = transition(machine, snapshot, { type: 'spoke' });
    return { perSecond: (TRANSITIONS / (performance.now() - startMs)) * 1000 };
  },

  async snapshots(url, key) {
    const { Redis } = await import('ioredis');
    const redis = new Redis(url);
    await redis.ping();
    const startMs = performance.now();
    let count = 0;
    for await (const page of redis.hscanStream(key, { count: 1000 })) {
      for (let at = 0; at < page.length; at += 2) {
        if (!page[at].startsWith('$') && JSON.parse(page[at + 1]).context) count++;
      }
    }
    redis.disconnect();
    return { seconds: (performance.now() - startMs) / 1000, count };
  },
};

const [name, ...args] = process.argv.slice(2);
console.log(JSON.stringify(await floors[name](...args)));
