import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { WorldDefinition } from '../../../../machines/kit/definition.ts';
import { splitAddress } from '../../../../machines/kit/protocol.ts';
import type { App } from '../../../platform/app.ts';
import type { Game } from '../../../platform/game.ts';
import { excuse } from '../../../platform/web/availability.ts';
import { render } from '../../../platform/web/page.tsx';
import { withQuery } from '../../../platform/web/paths.ts';
import { messageOf } from '../../../runtime/problem.ts';
import { findMachine, machinesOf, type NamedMachine } from '../../graph/machines.ts';
import { findWorld } from '../../inspect/inspect.ts';
import { Copies } from '../../what-if/copies.ts';
import { parseEvent, parseInput, parseMoves, play, type Move, type Start } from '../../what-if/moves.ts';
import { missing } from '../missing.ts';
import { pictureOf } from '../pictures.ts';
import { movesQuery, whyNoRoom } from './address.ts';
import { CannotStartPage, WhatIfPage } from './page.tsx';

/** When a sample world begins. It is fixed, so that an address always shows the same. */
const SAMPLE_WALL_MS = Date.UTC(2026, 0, 1);

export function whatIfRoutes(app: App, games: Game[]): Hono {
  const machines = machinesOf(games.map(({ definition }) => definition));
  const copies = new Copies(app.store);

  async function machineOf(
    name: string,
  ): Promise<{ named: NamedMachine } & Pick<Start, 'definition' | 'samples'>> {
    const named = findMachine(machines, name) ?? missing('There is no such machine.');
    const game =
      games.find(({ definition }) => definition.name === named.game) ?? missing('There is no such game.');
    return { named, definition: game.definition, samples: (await game.samples?.())?.[named.kind] };
  }

  return new Hono()
    .get('/machines/:name{.+}', async (c) => {
      const { named, definition, samples } = await machineOf(c.req.param('name'));
      const address = samples?.address ?? `${named.kind}/sample`;
      const input = c.req.query('input') ?? JSON.stringify({ id: splitAddress(address).id });
      const start = { definition, samples, address, copy: emptyWorld(definition), seed: seedOf(c) };
      const moves = movesOf(c);
      try {
        return await show(c, named, { ...start, input: parseInput(input) }, moves);
      } catch (error) {
        return render(c, <CannotStartPage name={named.name} input={input} error={messageOf(error)} />, 422);
      }
    })
    .get('/actors/:world/:kind/:id', async (c) => {
      const { kind, id } = c.req.param();
      const world =
        (await findWorld(app.runtime, c.req.param('world'))) ?? missing('There is no such world.');
      const { named, definition, samples } = await machineOf(`${world.definition.name}/${kind}`);
      const address = `${kind}/${id}` as const;
      const moves = movesOf(c);
      const copy = await copies.of(world, Number(c.req.query('copy')));
      if (!copy.pages.flat().findLast(([key]) => key === address)?.[1])
        missing('There is no such actor, or it has ended.');
      const query = { ...c.req.query(), copy: String(copy.wallMs) };
      // Another process has not got the copy, so only a first visit is sent on.
      if (c.req.query('copy') === undefined) return c.redirect(withQuery(c.req.path, query));
      return show(c, named, { definition, samples, address, copy, seed: seedOf(c) }, moves, world.id);
    });
}

async function show(
  c: Context,
  named: NamedMachine,
  start: Start,
  moves: Move[],
  worldId?: string,
): Promise<Response> {
  const { event: typed, ...query } = c.req.query();
  let refusal: string | undefined;
  if (typed !== undefined) {
    try {
      const longer = [...moves, parseEvent(typed)];
      refusal = whyNoRoom(longer);
      if (!refusal) return c.redirect(withQuery(c.req.path, { ...query, ...movesQuery(longer) }));
    } catch (error) {
      refusal = messageOf(error);
    }
  }
  const [result, picture] = await Promise.all([play(start, moves), excuse(c, pictureOf(named, query))]);
  return render(c, <WhatIfPage {...{ named, start, worldId, result, picture, query, typed, refusal }} />);
}

function emptyWorld({ clock }: WorldDefinition): Start['copy'] {
  return { pages: [], wallMs: SAMPLE_WALL_MS, nowMs: clock === 'own' ? 0 : SAMPLE_WALL_MS };
}

function seedOf(c: Context): number {
  return Number(c.req.query('dice')) >>> 0;
}

function movesOf(c: Context): Move[] {
  try {
    return parseMoves(c.req.query('moves') ?? '[]');
  } catch (error) {
    throw new HTTPException(400, { message: messageOf(error) });
  }
}
