import { assertEvent } from 'xstate';
import { actionsOf } from '../../kit/effects.ts';
import { whoIs } from '../character.ts';
import type { SeasonEvent } from '../events.ts';
import { MAP, QUEST, seasonAt, type IdleRpg, type InRealm } from '../protocol.ts';
import { DAY_SECONDS } from '../rules/book.ts';
import { FAME_PLACES, PODIUM_PLACES } from '../rules/seasons.ts';
import type { Entry } from '../view/view.ts';
import { FINAL_PLACES, packFinalPlaces } from './final-places.ts';
import type { SeasonContext } from './types.ts';

const act = actionsOf<IdleRpg, SeasonContext, InRealm<SeasonEvent>>();

function hasPlayed(entry: Entry | undefined, { beganWallMs }: SeasonContext): boolean {
  return !!entry && (entry.level > 0 || entry.presence === 'online' || entry.seenWallMs > beganWallMs);
}

export const actions = {
  noteBeginning: act(({ event }) => ({ beganMs: event.nowMs, beganWallMs: event.wallMs })),

  /** The days count from when they were set, so an old realm's season does not end at once. */
  adoptLimits: act(({ context, event }) => {
    const limits = event.view.settings.season ?? {};
    if (limits.days === context.limits.days) return { limits };
    return { limits, endsMs: limits.days && event.nowMs + Math.ceil(limits.days * DAY_SECONDS * 1000) };
  }),

  noteFailure: act(({ context, event }) => {
    assertEvent(event, 'backupFailed');
    return { failure: { attempts: (context.failure?.attempts ?? 0) + 1, reason: event.reason } };
  }),

  forgetFailure: act(() => ({ failure: undefined })),

  recordFinalTable: act(({ context, event, effects }) => {
    assertEvent(event, 'end');
    const { view, backup, wallMs } = event;
    const table = view.standings(event.nowMs).filter((id) => hasPlayed(view.entry(id), context));
    effects.keep(FINAL_PLACES, packFinalPlaces(table), { durable: true });
    const top = table
      .slice(0, FAME_PLACES)
      .flatMap((id) => view.character(id) ?? [])
      .map(({ id, createdWallMs, level }) => ({ id, createdWallMs, level }));
    return { result: { endedWallMs: wallMs, backup, players: table.length, top } };
  }),

  resetRealm: act(({ context: { number, result }, effects }) => {
    effects.send(seasonAt(number + 1), { type: 'begin' });
    effects.send(QUEST, { type: 'seasonEnded' });
    effects.send(MAP, { type: 'seasonEnded' });
    effects.broadcast('player', { type: 'seasonEnded', number, players: result?.players ?? 0 });
  }),

  announcePodium: act(({ context: { number }, event, effects }) => {
    const podium = (event.view.fame(number)?.top ?? [])
      .filter(({ place }) => place <= PODIUM_PLACES)
      .map((row) => ({ ...whoIs(row), place: row.place, level: row.level }));
    effects.announce({ type: 'seasonEnded', number, podium });
  }),
};
