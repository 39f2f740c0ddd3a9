import { assertEvent, setup } from 'xstate';
import { stampOf, until } from '../../kit/protocol.ts';
import type { MapEvent } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { routineMs } from '../settings.ts';
import { GROUND, packGround, unpackGround, type Drop } from './ground.ts';
import { moveTo, packPositions, POSITIONS } from './positions.ts';
import { act, type MapContext, type MapScene } from './scene.ts';
import { walk } from './tick.ts';
import { fightThreeOnThree, fightWar } from './warfare.ts';

const TICK_SECONDS = 5;
const SAVE_EVERY_MS = 60_000;

function litter({ event: { view, nowMs }, effects }: MapScene, drops: Drop[]): void {
  effects.keep(GROUND, packGround([...unpackGround(view.buffer(GROUND)), ...drops], nowMs), {
    durable: true,
  });
}

const layDown = act((scene) => {
  const { event } = scene;
  assertEvent(event, 'dropped');
  litter(scene, [{ ...event.view.position(event.by), item: event.item, droppedMs: event.nowMs }]);
});

const scatter = act((scene) => {
  const { event } = scene;
  assertEvent(event, 'scatter');
  litter(
    scene,
    event.litter.map(({ ageSeconds, ...drop }) => ({ ...drop, droppedMs: event.nowMs - ageSeconds * 1000 })),
  );
});

const place = act(({ event, effects }) => {
  assertEvent(event, 'place');
  const positions = event.view.positions().slice();
  for (const [id, point] of event.positions) moveTo(positions, id, point);
  effects.keep(POSITIONS, packPositions(positions), { durable: true });
});

const keepTime = act(({ event }) => ({ walkedMs: stampOf(event).nowMs }));

const again = { target: 'turning', reenter: true } as const;

/** The land: who stands where, and what lies there. */
export const mapMachine = setup({
  types: {} as { context: MapContext; events: InRealm<MapEvent> },
  actions: { walk, keepTime, layDown, scatter, place, fightThreeOnThree, fightWar },
  guards: {
    isDeserted: ({ event }) => event.view.online().length === 0,
    isSaveDue: ({ context, event }) => Math.abs(event.wallMs - context.savedWallMs) >= SAVE_EVERY_MS,
  },
  delays: {
    tick: ({ context, event }) =>
      until(context.walkedMs + routineMs(TICK_SECONDS, stampOf(event).view.settings), event),
  },
}).createMachine({
  id: 'map',
  context: { walkedMs: 0, savedWallMs: 0 },
  entry: 'keepTime',
  initial: 'turning',
  states: {
    turning: {
      after: {
        tick: [
          { guard: 'isDeserted', ...again, actions: 'keepTime' },
          { guard: 'isSaveDue', ...again, actions: { type: 'walk', params: { save: true } } },
          { ...again, actions: { type: 'walk', params: { save: false } } },
        ],
      },
      on: {
        wake: again,
        dropped: { actions: 'layDown' },
        teamBattle: { actions: 'fightThreeOnThree' },
        war: { actions: 'fightWar' },
        place: { actions: 'place' },
        scatter: { actions: 'scatter' },
      },
    },
  },
});
