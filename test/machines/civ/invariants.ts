import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { holdersOf, irregularity } from '../../../machines/civ/game/queries.ts';
import type { Game } from '../../../machines/civ/game/types.ts';
import type { CivProtocol } from '../../../machines/civ/protocol.ts';
import { MODE_LIMITS } from '../../../machines/civ/rules/modes.ts';
import { isTurnCount, isVictory } from '../../../machines/civ/rules/result.ts';
import type { WorldState } from '../../support/paths.ts';

type League = WorldState<CivProtocol>;

const areDistinct = (items: unknown[]) => new Set(items).size === items.length;
const timersOf = (world: League, address: `${string}/${string}`) =>
  Object.keys(world.actor(address)?.timers ?? {}).length;

function gamesOf({ addresses, view }: League) {
  return addresses.flatMap((address) =>
    address.startsWith('game/') ? view.game(address.slice('game/'.length))! : [],
  );
}

/** What holds after every step of every path. */
export function checkLeague(world: League, before: League) {
  const { view, addresses, facts } = world;
  const games = gamesOf(world);
  for (const game of games) {
    checkGame(game);
    strictEqual(
      timersOf(world, `game/${game.id}`),
      game.status === 'gathering'
        ? 1 + Number(game.seats.some(({ readyUntilMs }) => readyUntilMs))
        : Number(game.vote !== null),
      'only gatherings, readiness and votes expire',
    );
  }
  for (const menu of addresses.filter((address) => address.startsWith('menu/'))) {
    strictEqual(timersOf(world, menu), 1, 'every menu expires');
  }
  strictEqual(
    timersOf(world, 'guild/main'),
    Number(view.leaderboardChannelId !== undefined),
    'a leaderboard is hourly',
  );

  for (const { id } of view.gatherings().flatMap(({ seats }) => seats))
    ok(!view.suspension(id, world.nowMs), 'nobody who is suspended sits in a gathering');
  ok(
    games.every(({ start }) => !start || start.season <= view.season),
    "a game's season exists",
  );

  const numbers = games.flatMap(({ start }) => start?.number ?? []);
  ok(areDistinct(numbers) && numbers.every((number) => number <= view.lastNumber), 'numbers never repeat');
  if (facts.some(({ type }) => type === 'refused')) {
    deepStrictEqual(games, gamesOf(before), 'a refusal changes no game');
    deepStrictEqual(view.settings, before.view.settings, 'a refusal changes no setting');
  }

  const rated = games.filter(
    ({ status, isVoid, mode }) => status === 'finished' && !isVoid && mode === 'FFA',
  );
  const wins = view.standings('all').reduce((sum, standing) => sum + standing.wins, 0);
  strictEqual(wins, rated.length, 'exactly the finished FFA games are rated');
}

function checkGame(game: Game) {
  const { seats, status, start, end, result, corrections, saveSeats, vote } = game;
  const { minPlayers, maxPlayers, bansEach } = MODE_LIMITS[game.mode];
  const ids = seats.map(({ id }) => id);

  ok(
    areDistinct(seats.flatMap((seat) => [...new Set(holdersOf(seat).map(({ id }) => id))])),
    'a player has one seat',
  );
  if (vote) {
    const voters = [...vote.agreedIds, ...vote.objectedIds];
    strictEqual(status, 'ongoing', 'only a game in play votes');
    ok(areDistinct(voters) && voters.every((id) => ids.includes(id)), 'each player has one voice');
  }
  ok(seats.length >= (start ? minPlayers : 1) && seats.length <= maxPlayers, 'the players fit the mode');
  ok(
    seats.every(({ bans }) => bans.length <= bansEach),
    'bans are within the limit',
  );
  ok(
    areDistinct(seats.flatMap(({ bans, options }) => [...bans, ...options])),
    'a nation is banned or dealt once',
  );
  ok(areDistinct(seats.flatMap(({ nation }) => nation ?? [])), 'no two seats play one nation');
  ok(areDistinct(saveSeats.flatMap(({ playerId }) => playerId ?? [])), 'a player has one seat in a save');
  ok(
    corrections.length > 0 || seats.every((seat) => seat.fromSave || !irregularity(game, seat)),
    'picks obey the bans and the draft',
  );

  strictEqual(start === null, status === 'gathering', 'a number comes with the start');
  strictEqual(end !== null, status === 'finished' || status === 'cancelled', 'only ended games have an end');
  strictEqual(result !== null, status === 'finished', 'only finished games have a result');
  if (result) {
    ok(
      result.winnerIds.every((id) => ids.includes(id)),
      'the winner played',
    );
    ok(isVictory(result.victory) && isTurnCount(result.turns), 'the result is valid');
  }
}
