/** A real connection and queue at the default pace, on a test clock, with the socket cut out. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../../../src/platform/irc/connection.ts';
import { listen } from '../../../src/platform/irc/handlers.ts';
import { ircSettings } from '../../../src/platform/irc/settings.ts';
import { Transport } from '../../../src/platform/irc/transport.ts';
import { silentLog } from '../../../src/platform/log.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Transport.prototype, 'connect').mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** `names` is the channel as the bot finds it. MODEs are echoed unless `channel.refuses`. */
function enter(names: string, supports = '') {
  const settings = ircSettings.parse({ servers: ['irc://irc.test'], nick: 'Bot', channel: '#c' });
  const connection = new Connection(settings.servers[0], { settings, log: silentLog }, {});
  const hear = (...lines: string[]) => lines.forEach((line) => connection.transport.emit('line', line));
  const channel = { connection, hear, playing: [] as string[], refuses: false, after };
  const modes: string[] = [];
  connection.transport.writeLine = (line) => {
    if (line.startsWith('PING')) connection.transport.heard++;
    if (!line.startsWith('MODE #c ')) return;
    modes.push(line.replace('MODE #c ', ''));
    setTimeout(hear, 50, channel.refuses ? ':irc.test 482 Bot #c :No' : `:Bot!b@bot.test ${line}`);
  };
  listen(connection);
  hear(':irc.test 001 Bot :Hi', `:irc.test 005 Bot PREFIX=(ohv)@%+ CHANMODES=b,k,l,m ${supports} :ok`);
  const entries = names.split(' ').map((name) => `${name}!u@h`);
  hear(
    ':Bot!b@bot.test JOIN #c',
    `:irc.test 353 Bot = #c :${entries.join(' ')}`,
    ':irc.test 366 Bot #c :End',
  );

  /** The modes that the bot sets in the next seconds. */
  function after(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      connection.keepVoiced(channel.playing);
      vi.advanceTimersByTime(1000);
    }
    return modes.splice(0);
  }
  return channel;
}

test.each([
  ['', 3],
  ['MODES=5', 5],
  ['MODES', 12],
])('45 who log in together all have voice within 60 s, where the server says "%s"', (supports, size) => {
  const nicks = Array.from({ length: 45 }, (_, index) => `p${index}`);
  const channel = enter(`@Bot ${nicks.join(' ')}`, supports);
  const { queue } = channel.connection;
  channel.after(10);
  channel.playing = nicks;
  for (const nick of nicks) {
    queue.reply({ nick }, ['NOTICE answer']);
    queue.announce(['PRIVMSG news']);
    queue.aside(['NOTICE aside']);
  }
  const modes = channel.after(60);
  expect(modes.flatMap((line) => line.split(' ').slice(1))).toEqual(nicks);
  expect(modes).toHaveLength(Math.ceil(45 / size));
});

test('waits for ops, and then gives and takes in one line', () => {
  const channel = enter('Bot +ann bob');
  channel.playing = ['ann', 'bob'];
  expect(channel.after(100)).toEqual([]);
  channel.playing = ['bob'];
  expect(channel.after(5)).toEqual([]);
  channel.hear(':ChanServ!s@s MODE #c +h bot');
  expect(channel.after(100)).toEqual(['+v-v bob ann']);
});

test('leaves alone the voices that others gave, also to someone who plays for a while', () => {
  const channel = enter('@Bot +guest ann');
  channel.after(1);
  channel.hear(':op!o@h MODE #c +v ann');
  channel.playing = ['guest', 'ann'];
  expect(channel.after(5)).toEqual([]);
  channel.playing = [];
  expect(channel.after(100)).toEqual([]);
});

test('gives back a voice that was taken, but is not drawn into a fight', () => {
  const channel = enter('@Bot +ann');
  channel.playing = ['ann'];
  channel.after(1);
  channel.hear(':ChanServ!s@s MODE #c -v ann');
  expect(channel.after(25)).toEqual([]);
  expect(channel.after(10)).toEqual(['+v ann']);
});

test('tries again, slowly, after a refusal', () => {
  const channel = enter('@Bot ann');
  Object.assign(channel, { playing: ['ann'], refuses: true });
  expect(channel.after(20)).toEqual(['+v ann']);
  channel.refuses = false;
  expect(channel.after(100)).toEqual(['+v ann']);
});

test('a voice follows a change of nick, although the game hears of it late', () => {
  const channel = enter('@Bot +ann');
  channel.playing = ['ann'];
  channel.after(1);
  channel.hear(':ann!u@h NICK annie');
  expect(channel.after(1)).toEqual([]);
  channel.playing = ['annie'];
  expect(channel.after(5)).toEqual([]);
  channel.playing = [];
  expect(channel.after(5)).toEqual(['-v annie']);
});

test('a voice that a server puts back after a split is still the bot’s, and one lost by parting is given again', () => {
  const channel = enter('@Bot +ann +bob');
  channel.playing = ['ann', 'bob'];
  channel.after(1);
  channel.hear(':ann!u@h QUIT :a.test b.test', ':ann!u@h JOIN #c', ':b.test MODE #c +v ann');
  channel.hear(':bob!u@h PART #c', ':bob!u@h JOIN #c');
  expect(channel.after(5)).toEqual(['+v bob']);
  channel.playing = ['bob'];
  expect(channel.after(5)).toEqual(['-v ann']);
});
