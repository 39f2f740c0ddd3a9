/**
 * Path tables: a row for every transition and guarded branch, with what a player would see.
 *
 * A game exports `tables` from test/machines/GAME/tables/index.ts, where `npm run mutate` finds them, and
 * its paths.test.ts calls `describeTransitions(tables)`. test/runtime/bank-tables.ts is an example.
 *
 *   export const tables: Tables<IdleRpg> = {
 *     definition: idlerpg,
 *     worlds: { idling: [configure({}), bring({ Bob: {} })], away: ['idling', toBob({ type: 'quit' })] },
 *     tables: [{
 *       actor: 'player/1',
 *       observe: ({ actor, nowMs }, address) => ({ clock: …, level: … }),
 *       rows: [
 *         { from: 'idling', on: 'kicked', to: 'away', expect: { clockGrowsBy: 285, announces: 'penalised' } },
 *       ],
 *     }],
 *   };
 *
 * from     A world's name, or a list of names, moves (see walk.ts) and functions from the world to a move.
 *          A table may have `worlds` of its own.
 * on       An event or just its type; `after NAME`, which waits for that timer and fires it alone; a letter
 *          `{ to, event }` to another actor, such as the one that creates this one; or a function to any of these.
 * to       The state entered, by the end of its path. A list for parallel states. Left out, it must not change.
 * afterMs  How long to wait first. A timer that is set again only shows if some time has passed.
 * also     `seed` for the dice, `actor` instead of the table's, and `name` to tell like rows apart.
 *
 * `expect` is strict: whatever it leaves out must not happen.
 *
 * announces, tells   The facts of the whole turn, in order: one or a list, each a type or some of its fields.
 * delivers           Likewise, what the turn leaves in the outbox: the last of each key, with its `key`.
 * sends              Likewise, the actor's own letters, with `to`. A broadcast goes to `KIND/*`, and a new actor
 *                    gets `{ type: 'created', input }`.
 * timers             The actor's timers that were set or moved, as `{ NAME: msFromNow }`, or null if cancelled.
 *                    An `after` that ends with its state goes without saying, and so do the table's `usualTimers`.
 * forgets            True if the actor erases its history.
 * records            The actor's log entries, as `{ log, entry }`. This alone is checked only where it is given.
 * any other key      What `observe` gives afterwards, whole, for each key that changed. A number may be given
 *                    as `KEYGrowsBy`. It is called before and after at the same time, so waiting changes nothing.
 *
 * Vitest's `expect.any(Number)` and the like work anywhere. A row covers the transitions that its own actor took.
 */
import { describe, expect, test } from 'vitest';
import type { AnyTransitionDefinition } from 'xstate';
import type { Protocol } from '../../machines/kit/protocol.ts';
import { besidePlainActors } from './plain-actors.ts';
import { casesOf, type Tables } from './rows.ts';
import { untaken } from './walk.ts';

export type { Row, Table, Tables, Worlds } from './rows.ts';

export function describeTransitions<P extends Protocol>(tables: Tables<P>) {
  describe(`the transitions of ${tables.definition.name}`, () => {
    const cases = casesOf(tables);

    for (const { title, play, check } of cases) test(title, () => check(play()));

    test('every transition has a row', () => {
      const taken = new Set<AnyTransitionDefinition>(cases.flatMap(({ play }) => play().taken));
      expect(untaken(tables.definition, taken), 'transitions with no row').toEqual([]);
    });

    test('each machine does the same in a plain actor', () => {
      const { definition, untried } = besidePlainActors(tables.definition);
      for (const { play } of casesOf({ ...tables, definition })) play();
      expect([...untried]).toEqual([]);
    });
  });
}
