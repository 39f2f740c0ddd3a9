/** Each event that the tables give a character, tried in each of its states. */
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { describeWalks } from '../../support/paths.ts';
import { checkRealm } from './invariants.ts';
import { BOB, bob, bring } from './tables/moves.ts';
import { playerTables } from './tables/player/index.ts';

const events = playerTables
  .flatMap(({ rows }) => rows)
  .map(({ on }) => (typeof on === 'string' ? { type: on } : on))
  .filter((event) => 'type' in event && !event.type.startsWith('after '));
const letters = new Map(events.map((event) => [JSON.stringify(event), { to: BOB, event }]));

const life = {
  name: "a character's life",
  setUp: [bring({ Bob: {}, Ann: {} })],
  moves: () => [{ wake: BOB }, ...letters.values()],
  abstract: ({ view }) => view.entry(bob.id)?.presence,
};

describeWalks(idlerpg, [life], checkRealm);
