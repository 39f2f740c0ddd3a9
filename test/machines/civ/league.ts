import { expect } from 'vitest';
import { offeredNations } from '../../../machines/civ/game/queries.ts';
import type { GameEvent, GameRecord } from '../../../machines/civ/game/types.ts';
import { GUILD, type GuildEvent, type Settings } from '../../../machines/civ/guild/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import type { MemberEvent } from '../../../machines/civ/member/types.ts';
import type { MenuEvent } from '../../../machines/civ/menu/types.ts';
import type { PostsEvent } from '../../../machines/civ/posts/types.ts';
import type { CivProtocol } from '../../../machines/civ/protocol.ts';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import type { LeagueView } from '../../../machines/civ/view/types.ts';
import type { Letter } from '../../../machines/kit/protocol.ts';
import { Sandbox } from '../../../src/runtime/sandbox.ts';
import { admin, MINUTE_MS, SETTINGS } from './cast.ts';

export type TestLeague = Awaited<ReturnType<typeof openLeague>>;

/** A server on the sandbox. Sending an event gives 'done', 'missing' or the reason for its refusal. */
export async function openLeague(settings: Partial<Settings> | null = {}, seed = 1) {
  const sandbox = await Sandbox.open(civ, { seed });
  let lastId = 0;

  async function send(letter: Letter<CivProtocol>) {
    const { status, facts } = await sandbox.world.submit(letter, { cause: 'test' });
    if (status !== 'applied') return status;
    return facts.find((fact) => fact.type === 'refused')?.reason ?? 'done';
  }

  const read = <T>(reader: (view: LeagueView) => T) => sandbox.world.read(({ view }) => reader(view));
  const guild = (event: GuildEvent) => send({ to: GUILD, event });
  const member = ({ id }: Caller, event: MemberEvent) => send({ to: `member/${id}`, event });
  const posts = (id: string, event: PostsEvent) => send({ to: `posts/${id}`, event });
  const menu = (id: string, event: MenuEvent) => send({ to: `menu/${id}`, event });

  function game(id: string) {
    const state = async () => (await read((view) => view.game(id)))!;
    return {
      id,
      state,
      send: (event: GameEvent) => send({ to: `game/${id}`, event }),
      seat: async (player: Caller) => (await state()).seats.find((seat) => seat.id === player.id)!,
      notices: async () => (await read((view) => view.posts(id))).notices.map(({ type }) => type),
    };
  }
  type TestGame = ReturnType<typeof game>;

  async function gather(
    [creator, ...others]: Caller[],
    mode: 'FFA' | 'Duel' = others.length === 1 ? 'Duel' : 'FFA',
  ) {
    const made = game(`g${++lastId}`);
    expect(await guild({ type: 'createGame', by: creator!, gameId: made.id, mode, gameType: 'Patch' })).toBe(
      'done',
    );
    for (const by of others) expect(await made.send({ type: 'toggleSeat', by })).toBe('done');
    return made;
  }

  async function begin(gathering: TestGame, players: Caller[], withDraft = false) {
    for (const by of players) await gathering.send({ type: 'toggleReady', by });
    expect(await gathering.send({ type: 'start', by: players[0]!, withDraft })).toBe('done');
    return gathering;
  }

  async function start(players: Caller[], withDraft = false) {
    return begin(await gather(players), players, withDraft);
  }

  async function pickAll(started: TestGame) {
    const state = await started.state();
    for (const [index, seat] of state.seats.entries()) {
      const nation = offeredNations(state, seat)[state.start!.withDraft ? 0 : index]!;
      await started.send({ type: 'pick', by: admin, playerId: seat.id, nation });
    }
  }

  async function finish(started: TestGame, winner: Caller) {
    await pickAll(started);
    await sandbox.advance(MINUTE_MS);
    const result = { winnerId: winner.id, victory: 'science', turns: 150 } as const;
    expect(await started.send({ type: 'finish', by: winner, ...result })).toBe('done');
    return started;
  }

  /** A whole game, which the first of the players wins. */
  async function play(players: Caller[]) {
    return finish(await start(players), players[0]!);
  }

  async function importGames(games: GameRecord[]) {
    const highest = (key: 'number' | 'season') => Math.max(...games.map((each) => each[key]));
    await guild({ type: 'beginImport', lastNumber: highest('number'), season: highest('season') });
    await guild({ type: 'importGames', games, overwrite: false });
  }

  const ratings = (players: Caller[], scope?: number | 'all') =>
    read((view) => players.map(({ id }) => view.playerStats(id, scope ?? view.season).rating));

  if (settings) await guild({ type: 'setup', by: admin, settings: { ...SETTINGS, ...settings } });
  return {
    sandbox,
    read,
    guild,
    member,
    menu,
    posts,
    game,
    gather,
    begin,
    start,
    pickAll,
    finish,
    play,
    importGames,
    ratings,
  };
}
