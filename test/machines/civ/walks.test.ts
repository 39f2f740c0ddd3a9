/** Where players' moves cross, they are tried in every order. The path tables say what each one does. */
import { civ } from '../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../machines/civ/protocol.ts';
import { describeWalks, type WorldState, type Walk } from '../../support/paths.ts';
import { orion, trio, vega, zoria } from './cast.ts';
import { checkLeague } from './invariants.ts';
import {
  agree,
  create,
  finish,
  game,
  object,
  pick,
  setOptions,
  setup,
  start,
  toggleBan,
  toggleReady,
  toggleSeat,
} from './tables/moves.ts';

const seatsIn = ({ view }: WorldState<CivProtocol>) => view.game('g')?.seats ?? [];
const gathered = [setup(), create('FFA'), toggleSeat(vega), toggleSeat(zoria)];

const walks: Walk<CivProtocol>[] = [
  {
    name: 'a Duel, from its gathering to its end',
    setUp: [setup(), create('Duel')],
    moves: () => [
      ...[orion, vega].flatMap((by) => [
        toggleSeat(by),
        toggleReady(by),
        pick(by, by, 'rome'),
        pick(by, by, 'korea'),
      ]),
      start(orion),
      finish(orion),
      game({ type: 'kick', by: orion, playerId: vega.id }),
      game({ type: 'cancel', by: orion, confirmed: true }),
      { wake: 'game/g' },
    ],
    abstract: (world) => [
      world.view.game('g')?.status,
      seatsIn(world)
        .map(({ id, ready, nation }) => `${id} ${ready} ${nation}`)
        .sort(),
    ],
  },
  {
    name: 'bans',
    setUp: gathered,
    moves: () => [
      ...(['rome', 'korea', 'inca'] as const).flatMap((nation) => [
        toggleBan(orion, nation),
        toggleBan(vega, nation),
      ]),
      toggleSeat(vega),
    ],
    abstract: (world) => seatsIn(world).map(({ bans }) => bans.toSorted()),
  },
  {
    name: 'a draft, and swaps',
    setUp: [...gathered, ...trio.map(toggleReady), start(orion, true)],
    moves: (world) => [
      ...[orion, vega].flatMap((by) => trio.map(({ id }) => game({ type: 'requestSwap', by, playerId: id }))),
      ...seatsIn(world).map(({ options }) => pick(orion, orion, options[0]!)),
    ],
    abstract: (world) => seatsIn(world).map(({ id, nation, swapWithId }) => [id, nation, swapWithId]),
  },
  {
    name: 'votes, and a substitute',
    setUp: [
      setup(),
      setOptions({ votes: true, substitutes: true }),
      create('Duel'),
      toggleSeat(vega),
      ...[orion, vega].map(toggleReady),
      start(orion),
      pick(orion, orion, 'rome'),
      pick(vega, vega, 'korea'),
    ],
    moves: ({ view }) => [
      ...trio.flatMap((by) => [agree, object].map((ballot) => ballot(by, view.game('g')?.vote?.number))),
      finish(orion, { winnerId: orion.id }),
      game({ type: 'cancel', by: vega, confirmed: true }),
      game({ type: 'replace', by: orion, playerId: vega.id, substitute: zoria }),
      { wake: 'game/g' },
    ],
    abstract: (world) => [
      world.actor('game/g')?.value,
      world.view.game('g')?.vote?.agreedIds,
      seatsIn(world).map(({ id }) => id),
    ],
  },
];

describeWalks(civ, walks, checkLeague);
