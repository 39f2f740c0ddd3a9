import { expect, test, vi } from 'vitest';
import { openIrc } from '../../../src/platform/irc/open.ts';
import { ircSettings } from '../../../src/platform/irc/settings.ts';
import { openTestApp } from '../../support/app.ts';
import { User } from '../../support/irc/user.ts';
import { PATIENCE } from '../../support/irc/wire.ts';
import { startNgircd } from '../../support/ngircd.ts';
import { startRedis } from '../../support/redis.ts';

test('a bot of a few lines answers, greets, outlives its own faults, and shows in /readyz', async (t) => {
  const [redis, ngircd] = await Promise.all([startRedis(), startNgircd()]);
  t.onTestFinished(async () => {
    await Promise.all([redis.stop(), ngircd.stop()]);
  });
  const app = await openTestApp({ REDIS_URL: redis.url });
  t.onTestFinished(() => app.close());
  const error = vi.fn();
  vi.spyOn(app.log, 'child').mockReturnValue({ error, warn: vi.fn() });
  const condition = async () => (await app.health.report()).parts['irc:echo'];

  const settings = ircSettings.parse({ servers: [`irc://127.0.0.1:${ngircd.port}/cave`], linesPerSecond: 0 });
  const bot = openIrc(app, 'echo', settings, {
    joined: ({ nick }) => bot.say(`Hello, ${nick}`),
    async asked(sender, text) {
      if (text === 'FAIL') throw new Error('No echo');
      sender.reply(`${text}\r\nQUIT`);
    },
  });
  t.onTestFinished(() => bot.stop());
  expect(bot.say('Too early')).toBe(false);
  await expect
    .poll(condition, PATIENCE)
    .toMatchObject({ isOk: true, detail: expect.stringContaining('in #cave as Troupe') });

  const ann = await User.connect('ann', { port: ngircd.port, channel: '#cave', bot: 'Troupe' });
  await ann.exchange('JOIN #cave', /PRIVMSG #cave :Hello, ann$/);
  ann.tell('FAIL');
  expect(await ann.ask('hey')).toBe('hey QUIT');
  expect(error.mock.calls).toMatchObject([[{ err: { message: 'No echo' } }, expect.any(String)]]);

  await bot.stop();
  await ann.hears(/^:Troupe!\S+ QUIT/);
  expect(await condition()).toBeUndefined();
});
