import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, User } from '../../../support/irc/user.ts';
import { startNgircd } from '../../../support/ngircd.ts';
import { startRedis } from '../../../support/redis.ts';
import { runTroupe, startTroupe, type RunningTroupe } from '../../../support/troupe.ts';
import { eventually } from './support/realm.ts';

/** Fast enough for a level in two seconds. */
const SPEED = 300;
const BOT_JOINS = /^:IdleRPG!\S+ JOIN /;

test('a player registers, levels, pays, leaves, returns, and outlives kill -9 of the bot', async () => {
  const [redis, ngircd] = await Promise.all([startRedis(), startNgircd()]);
  const env = { REDIS_URL: redis.url, IRC_URL: ngircd.url(), IRC_LINES_PER_SECOND: 0, IDLERPG_SPEED: SPEED };
  let troupe: RunningTroupe | undefined;
  onTestFinished(async () => {
    await Promise.all([troupe?.kill(), redis.stop(), ngircd.stop()]);
  });
  const enter = async (nick: string) =>
    (await User.connect(nick, { port: ngircd.port, channel: '#idlerpg', bot: 'IdleRPG' })).join();
  const [ann, bob, cal] = await Promise.all([enter('ann'), enter('bob'), enter('cal')]);
  const start = async (speed: number) => {
    const since = ann.lines.length;
    troupe = await startTroupe({ env: { ...env, IDLERPG_SPEED: speed } });
    await ann.hears(BOT_JOINS, since);
  };
  const route = (name: string) => fetch(`${troupe!.url}/api/realms/main/players/${name}`);
  const player = async (name: string): Promise<any> => (await route(name)).json();

  await start(SPEED);
  await ann.register();
  await ann.hears(/PRIVMSG #idlerpg :ann the Idler reaches level 1!/);
  await ann.hears(/NOTICE ann :You find /);
  ann.say('x'.repeat(400));
  await ann.hears(/Penalty for talking/);
  ann.send('PART #idlerpg');
  await ann.rename('ann_');
  await (await ann.join()).ask('WHOAMI', /not logged in/);
  await ann.ask(`LOGIN ann ${PASSWORD}`, /logged in as ann/);
  const played = await player('ann');
  expect(played).toMatchObject({ name: 'ann', class: 'Idler', online: true });
  expect(played.itemSum).toBeGreaterThan(0);
  expect(played.penalties.message).toBeGreaterThanOrEqual(456);
  expect(played.penalties.part).toBeGreaterThanOrEqual(228);
  expect((await route('nobody')).status).toBe(404);

  await cal.register();
  const lastSeenMs = Date.now();
  const before = await player('ann');
  await bob.register();
  await troupe!.kill();
  const ranSeconds = ((Date.now() - lastSeenMs) / 1000) * SPEED;
  await cal.quit();
  expect(await runTroupe(['admin', 'add', 'bob'], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^bob is an admin/),
  });

  // At this speed the clock all but stands, so whatever the outage added would show.
  const since = ann.lines.length;
  await start(0.001);
  await ann.ask('WHOAMI', /You are ann/);
  const after = await player('ann');
  expect(after).toMatchObject({ online: true, penalties: before.penalties });
  expect(after.secondsIdled - before.secondsIdled).toBeGreaterThanOrEqual(0);
  expect(after.secondsIdled - before.secondsIdled).toBeLessThanOrEqual(ranSeconds + 1);
  await eventually(async () =>
    expect(await player('cal')).toMatchObject({ online: false, penalties: { quit: 0 } }),
  );
  expect(ann.lines.slice(since).join()).not.toMatch(/is back|Welcome back/);

  await bob.ask(`LOGIN bob ${PASSWORD}`, /logged in as bob/);
  await bob.ask('DIE', /Done: DIE/);
  expect(await troupe!.exited).toBe(0);
}, 120_000);
