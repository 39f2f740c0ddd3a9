/** A game small enough to show every promise of the runtime: accounts that pay each other. */
import { raise, setup } from 'xstate';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { Dice } from '../../machines/kit/dice.ts';
import { actionsOf } from '../../machines/kit/effects.ts';
import type { Stamped } from '../../machines/kit/protocol.ts';

export const DORMANT_MS = 3 * 60 * 60 * 1000;

export type AccountEvent =
  | { type: 'deposit'; amount: number; secret?: string }
  | { type: 'pay'; to: string; amount: number }
  | { type: 'remind'; inMs: number; name: string; isFaulty?: boolean }
  | { type: 'ring'; name: string; isFaulty?: boolean }
  | { type: 'declareTax' | 'tax' | 'ask' | 'roll' | 'echo' | 'close' | 'erase' | 'sendStatement' }
  | { type: 'scribble'; byte: number; durable: boolean };

interface Account {
  id: string;
  balance: number;
  rung: string[];
  secret?: string;
}

export interface Bank {
  actors: { account: { input: { id: string }; event: AccountEvent } };
  view: { balances: Map<string, number>; slate: () => number | undefined };
  fact:
    | { type: 'balance' | 'rolled' | 'taxed'; value: number }
    | { type: 'rang'; name: string; dueMs: number };
  delivery: { id: string; secret: string };
  logs: { deposits: number };
}

type Event = Stamped<AccountEvent, Bank['view']>;
const act = actionsOf<Bank, Account, any>();

const account = setup({
  types: {} as { context: Account; events: Event; input: { id: string } },
  guards: { hasFunds: ({ context }) => context.balance > 0 },
  delays: { dormant: DORMANT_MS },
  actions: {
    deposit: act(({ context, event, effects }) => {
      if (event.amount === 13) throw new Error('Unlucky');
      effects.record('deposits', event.amount);
      effects.tell({ type: 'balance', value: context.balance + event.amount });
      return { balance: context.balance + event.amount, secret: event.secret ?? context.secret };
    }),
    pay: act(({ context, event, effects }) => {
      effects.send(`account/${event.to}`, { type: 'deposit', amount: event.amount });
      return { balance: context.balance - event.amount };
    }),
    ring: act(({ context, event, effects }) => {
      if (event.isFaulty) throw new Error('Cracked bell');
      effects.tell({ type: 'rang', name: event.name, dueMs: event.dueMs });
      return { rung: [...context.rung, event.name] };
    }),
    declareTax: act(({ effects }) => {
      effects.broadcast('account', { type: 'tax' });
      effects.announce({ type: 'taxed', value: 50 });
    }),
    halve: act(({ context }) => ({ balance: context.balance / 2 })),
    ask: act(({ context, effects }) => effects.tell({ type: 'balance', value: context.balance })),
    roll: act(({ event, effects }) => effects.tell({ type: 'rolled', value: new Dice(event.seed).bits() })),
    echo: act(({ context, effects }) => effects.send(`account/${context.id}`, { type: 'echo' })),
    sendStatement: act(({ context: { id }, effects }) => effects.deliver(id, { id, secret: 'token' })),
    scribble: act(({ event, effects }) => effects.keep('slate', Uint8Array.of(event.byte), event)),
    forget: act(({ effects }) => effects.forget()),
  },
}).createMachine({
  id: 'account',
  context: ({ input }) => ({ id: input.id, balance: 0, rung: [] }),
  initial: 'open',
  states: {
    open: {
      after: { dormant: 'closed' },
      on: {
        deposit: { actions: 'deposit' },
        pay: { actions: 'pay' },
        remind: {
          actions: raise(
            ({ event }) => ({ type: 'ring', name: event.name, isFaulty: event.isFaulty }) as Event,
            {
              delay: ({ event }) => event.inMs,
            },
          ),
        },
        ring: { actions: 'ring' },
        declareTax: { actions: 'declareTax' },
        tax: { guard: 'hasFunds', actions: 'halve' },
        ask: { actions: 'ask' },
        roll: { actions: 'roll' },
        echo: { actions: 'echo' },
        sendStatement: { actions: 'sendStatement' },
        scribble: { actions: 'scribble' },
        close: 'closed',
        erase: { target: 'closed', actions: 'forget' },
      },
    },
    closed: { type: 'final' },
  },
});

export const bank: WorldDefinition<Bank> = {
  name: 'bank',
  clock: 'wall',
  kinds: {
    account: {
      machine: account,
      implicit: true,
      historyLength: 5,
      logs: { deposits: 3 },
      label: ({ id }: Account) => id,
    },
  },
  project(source) {
    const balances = new Map<string, number>();
    return {
      view: { balances, slate: () => source.buffer('slate')?.[0] },
      update: (_, id, state) =>
        state ? balances.set(id, (state.context as Account).balance) : balances.delete(id),
    };
  },
};

/** The same game on a clock of its own. */
export const vault: WorldDefinition<Bank> = { ...bank, name: 'vault', clock: 'own' };

/** The next release, which keeps balances in cents. */
export const bankInCents: WorldDefinition<Bank> = {
  ...bank,
  kinds: {
    account: {
      ...bank.kinds.account,
      migrations: [
        (old: any) => ({ ...old, context: { ...old.context, balance: old.context.balance * 100 } }),
      ],
    },
  },
};

interface Submitter {
  submit(letter: any, origin: { cause: string; id?: string }): Promise<{ status: string; facts: any[] }>;
}

export function post(world: Submitter, id: string, event: AccountEvent, eventId?: string) {
  return world.submit({ to: `account/${id}`, event }, { cause: 'a teller', id: eventId });
}

export function deposit(world: Submitter, id: string, amount: number, eventId?: string) {
  return post(world, id, { type: 'deposit', amount }, eventId);
}

export function balances(world: { read<T>(reader: (reading: { view: Bank['view'] }) => T): Promise<T> }) {
  return world.read(({ view }) => Object.fromEntries(view.balances));
}
