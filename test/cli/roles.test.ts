import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { banner } from '../../src/cli/banner.ts';
import { loadRole, parseRoles, runnableRoles } from '../../src/cli/roles.ts';
import { games as released } from '../../src/games/index.ts';
import { defineGame } from '../../src/platform/game.ts';
import { post, vault } from '../runtime/bank.ts';
import { openTestApp, testConfig } from '../support/app.ts';
import { startDiscord } from '../support/discord.ts';
import { startRedis } from '../support/redis.ts';
import { startRole } from '../support/roles.ts';

const PATIENCE = { timeout: 20_000, interval: 10 };

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

async function openProcess(games, env = {}) {
  const app = await openTestApp({ REDIS_URL: redis.url, ...env }, { games });
  onTestFinished(() => app.close());
  return app;
}

/** A game whose roles note what becomes of them. */
function gameWith(log, name, roles) {
  const partOf = ({ isConfigured = true, fails = false }) => ({
    needs: `${name.toUpperCase()}_URL`,
    isConfigured: () => isConfigured,
    banner: () => [['Game', name]],
    async load() {
      log.push(`load ${name}`);
      return () => {
        if (fails) throw new Error(`${name} cannot start`);
        log.push(`start ${name}`);
        return { stop: async () => void log.push(`stop ${name}`) };
      };
    },
  });
  const parts = Object.entries(roles).map(([role, options]) => [role, partOf(options)]);
  return defineGame({ definition: { ...vault, name }, roles: Object.fromEntries(parts) });
}

describe('a role', () => {
  test('is chosen by name, from the host’s and the games’', () => {
    const games = [...released, gameWith([], 'chess', { irc: {}, matrix: {} })];
    expect(parseRoles('Matrix, irc,web', games)).toEqual(['web', 'irc', 'matrix']);
    expect(() => parseRoles('bots', games)).toThrow('Choose from web, jobs, discord, irc, matrix.');
  });

  test('with nothing to run names the setting of each game that has it', () => {
    const games = [...released, gameWith([], 'chess', { irc: { isConfigured: false } })];
    expect(() => runnableRoles(['discord', 'irc'], games, testConfig())).toThrow(
      '--roles discord,irc has nothing to run. Set DISCORD_TOKEN or IRC_URL or CHESS_URL.',
    );
  });

  test('on Discord needs a token once a game has a channel there, and the others do not', () => {
    const config = testConfig({ IDLERPG_DISCORD_CHANNEL: '123456789012345678' });
    expect(() => runnableRoles(['web', 'jobs', 'discord', 'irc'], released, config)).toThrow(
      /channel 123456789012345678 needs a bot\. Set DISCORD_TOKEN.*--roles/,
    );
    expect(runnableRoles(['web', 'jobs'], released, config)).toEqual(['web', 'jobs']);
    const onIrc = testConfig({ IRC_URL: 'irc://127.0.0.1/idle' });
    expect(runnableRoles(['discord', 'irc'], released, onIrc)).toEqual(['irc']);
  });

  test('runs and shows the part of each game that is configured for it, and loads no other', async () => {
    const log = [];
    const games = [
      gameWith(log, 'chess', { irc: {} }),
      gameWith(log, 'go', { irc: { isConfigured: false }, matrix: {} }),
      gameWith(log, 'dice', { irc: {} }),
    ];
    const app = await openProcess(games);
    await (await startRole('irc', app, games)).stop();
    expect(log).toEqual(['load chess', 'load dice', 'start chess', 'start dice', 'stop dice', 'stop chess']);
    const shown = banner(app.config, { games, roles: ['irc'], showsToken: false });
    expect(shown.match(/Game +\w+/g)).toEqual(['Game     chess', 'Game     dice']);
  });

  test('that fails to start leaves no part running', async () => {
    const log = [];
    const games = [gameWith(log, 'chess', { irc: {} }), gameWith(log, 'go', { irc: { fails: true } })];
    await expect(startRole('irc', await openProcess(games), games)).rejects.toThrow('go cannot start');
    expect(log.slice(-2)).toEqual(['start chess', 'stop chess']);
  });
});

describe('a world with its own clock', () => {
  const holding = (world) => [defineGame({ definition: vault, heldWorlds: () => [world] })];

  async function run(role, games, env) {
    const app = await openProcess(games, env);
    const service = await startRole(role, app, games);
    onTestFinished(() => service.stop());
    const detailOf = async (part) => (await app.health.report()).parts[part]?.detail;
    return { app, service, detailOf };
  }

  async function expectTimerToFire(app, id, name) {
    const world = app.runtime.world(vault, id);
    const rung = [];
    world.onFact((fact) => rung.push(fact.name));
    await post(world, 'ann', { type: 'remind', inMs: 50, name });
    await expect.poll(() => rung, PATIENCE).toContain(name);
  }

  test('runs with no gateway, and a standby takes it over', async () => {
    const games = holding({ id: 'attic' });
    const first = await run('jobs', games);
    await expect.poll(() => first.detailOf('jobs:attic'), PATIENCE).toBe('holding');
    const second = await run('jobs', games);
    await expect.poll(() => second.detailOf('jobs:attic'), PATIENCE).toBe('standing by');
    await expectTimerToFire(first.app, 'attic', 'before');

    await first.service.stop();
    await expect.poll(() => second.detailOf('jobs:attic'), PATIENCE).toBe('holding');
    await expectTimerToFire(second.app, 'attic', 'after');
  });

  test('runs with Discord alone, and is left alone by other roles', async () => {
    const discord = await startDiscord();
    onTestFinished(() => discord.stop());
    const games = holding({ id: 'cellar', role: 'discord' });
    const jobs = await run('jobs', games, discord.env);
    expect(Object.keys((await jobs.app.health.report()).parts).join()).not.toContain('cellar');
    await jobs.service.stop();

    const { app, detailOf } = await run('discord', games, discord.env);
    await expect.poll(() => detailOf('discord:cellar'), PATIENCE).toBe('holding');
    await expectTimerToFire(app, 'cellar', 'alone');
  });

  test('that no role could hold stops the start', async () => {
    await expect(loadRole('jobs', holding({ id: 'cellar', role: 'discord' }), testConfig())).rejects.toThrow(
      'Nothing can hold cellar: the role discord is not configured.',
    );
  });
});
