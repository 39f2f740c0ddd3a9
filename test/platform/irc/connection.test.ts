/** One connection against a scripted server, with no game behind it and its rounds on a fake clock. */
import { afterEach, beforeEach, expect, test, vi, type TestContext } from 'vitest';
import { Connection } from '../../../src/platform/irc/connection.ts';
import { listen } from '../../../src/platform/irc/handlers.ts';
import { ircSettings } from '../../../src/platform/irc/settings.ts';
import { silentLog } from '../../../src/platform/log.ts';
import { startScript } from '../../support/irc/script.ts';
import { PATIENCE } from '../../support/irc/wire.ts';

const ROUND_MS = 45_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }));
afterEach(() => vi.useRealTimers());

async function connect(t: TestContext) {
  const server = await startScript(t);
  const settings = ircSettings.parse({
    servers: [`irc://127.0.0.1:${server.port}`],
    linesPerSecond: 0,
  });
  const log = silentLog.child({});
  const warn = vi.spyOn(log, 'warn');
  const connection = new Connection(
    settings.servers[0],
    {
      settings,
      log,
    },
    {},
  );
  listen(connection);
  t.onTestFinished(() => connection.quit('Done'));
  await vi.waitUntil(() => connection.channel.isInside && !connection.channel.isCallingRoll, PATIENCE);
  return { server, connection, warn };
}

test('a silent server is sent a PING, and then given up on', async (t) => {
  const { server, connection } = await connect(t);
  vi.advanceTimersByTime(2 * ROUND_MS);
  await server.wire.hears(/^PING /);
  vi.advanceTimersByTime(ROUND_MS);
  expect(await connection.ended).toBe('the server has gone silent');
});

test.for(['404', '415', '477'])(
  'after a %s the bot is mute, until a later line draws no refusal',
  async (code, t) => {
    const { server, connection } = await connect(t);
    await server.wire.exchange([`:irc.test ${code} Troupe #troupe :Hush`, 'PING :done'], /^PONG/);
    vi.advanceTimersByTime(20_000);
    expect(connection.channel.mute.reason).toBe('Hush');
    connection.queue.announce(['PRIVMSG #troupe :Hello']);
    expect(connection.channel.mute.reason).toBe('Hush');
    vi.advanceTimersByTime(11_000);
    expect(connection.channel.mute.reason).toBeUndefined();
  },
);

test('a nick that is taken from the bot is asked for at the next round', async (t) => {
  const { server } = await connect(t);
  await server.wire.exchange([':Troupe!bot@bot.test NICK Guest1', 'PING :done'], /^PONG/);
  const since = server.wire.lines.length;
  vi.advanceTimersByTime(ROUND_MS);
  expect(await server.wire.hears(/^NICK /, since)).toBe('NICK Troupe');
});

test('the operator is told once that the bot lacks rights in the channel', async (t) => {
  const { server, warn } = await connect(t);
  const refusal = ':irc.test 482 Troupe #troupe :You are not a channel operator';
  await server.wire.exchange([refusal, refusal, 'PING :done'], /^PONG/);
  expect(warn.mock.calls).toEqual([['Voice and the topic need the bot to be an operator of #troupe']]);
});
