import type { Game } from '../../platform/game.ts';
import { Problem } from '../../runtime/problem.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { World } from '../../runtime/world.ts';
import { reportJson } from './json.ts';
import { readActorReport, type ActorReport } from './report.ts';
import { findActors, namesakesOf, soleMatch } from './search.ts';
import { matchesText } from './terminal.ts';

/** A stored world. An id that someone made up never reaches the runtime, which would keep a world for it. */
export async function findWorld(runtime: Runtime, id: string): Promise<World | undefined> {
  return (await runtime.worlds()).find((world) => world.id === id);
}

/** The report of the one actor that a query means. */
export async function inspect(runtime: Runtime, games: Game[], query: string): Promise<ActorReport> {
  const matches = await findActors(runtime, games, query.trim());
  const match = soleMatch(matches);
  const world = match && (await findWorld(runtime, match.world));
  const report = match && world && (await readActorReport(games, world, match.address));
  if (report) return { ...report, namesakes: namesakesOf(match, matches, query.trim()) };

  const quoted = JSON.stringify(query);
  throw new Problem(
    matches.length > 1
      ? `${quoted} matches several actors. Give the address of one:\n${matchesText(matches).trimEnd()}`
      : `No actor matches ${quoted}. Give a name, a number, or an address such as main/player/7.`,
  );
}

export async function inspectAsJson(runtime: Runtime, games: Game[], query: string): Promise<object> {
  const report = await inspect(runtime, games, query);
  const world = await findWorld(runtime, report.world);
  return world ? reportJson(games, world, report) : report;
}
