/** Brings the ratings on games' cards up to date after a correction, a few at a time and the newest first. */
import { setup } from 'xstate';
import { actionsOf } from '../../kit/effects.ts';
import { narrow, type GuardArgs, type Received } from '../events.ts';
import { draw } from '../game/act.ts';
import type { CivProtocol } from '../protocol.ts';
import type { LeagueView } from '../view/types.ts';
import { ratingsText, type RedrawEvent } from './ask.ts';

/** A round leaves most of Discord's rate limit to the games in play, and holds up no turn. */
const CARDS_A_ROUND = 10;
const GAMES_A_ROUND = 200;
const PAUSE_MS = 10_000;

interface RedrawContext {
  /** Null once every game has been looked at. */
  sinceMs: number | null;
  /** Games from this number up have been looked at. Null before the first round. */
  belowNumber: number | null;
}

const act = actionsOf<CivProtocol, RedrawContext, Received<RedrawEvent>>();

function isOutdated(view: LeagueView, gameId: string, number: number): boolean {
  const { messages, ratingsShown = '' } = view.posts(gameId);
  return messages.gameCard !== undefined && ratingsShown !== ratingsText(view.ratingChanges(number));
}

const guards = {
  isDone: ({ context }) => context.sinceMs === null,
} satisfies Record<string, (args: GuardArgs<RedrawContext, RedrawEvent>) => boolean>;

const actions = {
  beginWithNewest: act(({ context, event }) => ({
    sinceMs: Math.min(context.sinceMs ?? Infinity, narrow(event, 'ratingsChanged').sinceMs),
    belowNumber: null,
  })),

  drawOutdatedCards: act(({ context: { sinceMs, belowNumber }, event: { view }, effects }) => {
    const left = view
      .games({ status: 'finished', mode: 'FFA' })
      .games.filter(
        ({ number, endedMs }) => number < (belowNumber ?? Infinity) && (endedMs ?? 0) >= (sinceMs ?? 0),
      );
    let drawn = 0;
    for (const [index, { id, number }] of left.entries()) {
      if (drawn === CARDS_A_ROUND || index === GAMES_A_ROUND) return { belowNumber: number + 1 };
      if (!isOutdated(view, id, number)) continue;
      draw(effects, id);
      drawn++;
    }
    return { sinceMs: null };
  }),
};

export const redrawMachine = setup({
  types: {} as { context: RedrawContext; events: Received<RedrawEvent>; input: { id: string } },
  guards,
  actions,
  delays: { aPause: PAUSE_MS },
}).createMachine({
  id: 'redraw',
  context: { sinceMs: null, belowNumber: null },
  initial: 'new',
  states: {
    new: { description: 'It is about to hear what has changed.' },
    drawing: {
      description: 'Some cards may show old ratings. Each round draws the newest few of them again.',
      entry: 'drawOutdatedCards',
      always: { guard: 'isDone', target: 'done' },
      after: { aPause: { target: 'drawing', reenter: true } },
    },
    done: { description: 'Every card shows its ratings as they are.', type: 'final' },
  },
  on: { ratingsChanged: { target: '.drawing', reenter: true, actions: 'beginWithNewest' } },
});
