/** The rules of Tea: put the kettle on, and a while later there is a cup. */
import { setup } from 'xstate';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { actionsOf } from '../../machines/kit/effects.ts';
import { until, type Stamped } from '../../machines/kit/protocol.ts';

type Brew = { type: 'brew'; forMs: number };

export interface Tea {
  actors: { player: { input: { id: string }; event: Brew } };
  view: Map<string, number>;
  fact: { type: 'brewing' | 'busy' };
  delivery: { name: string; cups: number };
  logs: {};
}

interface Player {
  name: string;
  cups: number;
  readyAtMs: number;
}

type Event = Stamped<Brew, Tea['view']>;
const act = actionsOf<Tea, Player, Event>();

const player = setup({
  types: {} as { context: Player; events: Event; input: { id: string } },
  delays: { steeped: ({ context, event }) => until(context.readyAtMs, event) },
  actions: {
    boil: act(({ event, effects }) => {
      effects.tell({ type: 'brewing' });
      return { readyAtMs: event.nowMs + event.forMs };
    }),
    refuse: act(({ effects }) => effects.tell({ type: 'busy' })),
    pour: act(({ context: { name, cups }, effects }) => {
      effects.deliver(name, { name, cups: cups + 1 });
      return { cups: cups + 1 };
    }),
  },
}).createMachine({
  id: 'player',
  context: ({ input }) => ({ name: input.id, cups: 0, readyAtMs: 0 }),
  initial: 'thirsty',
  states: {
    thirsty: {
      description: 'The kettle is free.',
      on: { brew: { target: 'brewing', actions: 'boil' } },
    },
    brewing: {
      description: 'One pot at a time.',
      on: { brew: { actions: 'refuse' } },
      after: { steeped: { target: 'thirsty', actions: 'pour' } },
    },
  },
});

export const definition: WorldDefinition<Tea> = {
  name: 'tea',
  clock: 'wall',
  kinds: { player: { machine: player, implicit: true, historyLength: 10 } },
  project() {
    const view: Tea['view'] = new Map();
    return {
      view,
      update: (_, name, state) =>
        state ? view.set(name, (state.context as Player).cups) : view.delete(name),
    };
  },
};
