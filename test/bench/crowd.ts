/** The built bot at its default pace, in real time, on real servers with their stock flood limits. */
import { once } from 'node:events';
import net from 'node:net';
import { createInterface } from 'node:readline';
import { hashPassword } from '../../src/games/idlerpg/access/passwords.ts';
import { startInspircd } from '../support/irc/inspircd.ts';
import { PASSWORD } from '../support/irc/user.ts';
import { Wire } from '../support/irc/wire.ts';
import { startNgircd } from '../support/ngircd.ts';
import { scratchDir } from '../support/scratch.ts';
import { nameOf, populate } from './channel.ts';
import { percentile, report, reportAtMost, timeMs, until } from './measure.ts';
import type { Stage } from './stage.ts';

const WINDOW_MS = 5000;

const SERVERS = {
  // -1 is ngircd's default, which the tests' servers turn off.
  ngircd: () => startNgircd({ extraConfig: '[Limits]\nMaxPenaltyTime = -1' }),
  inspircd: () => startInspircd().then((server) => ({ ...server, port: server.stockPort })),
};

/** Stands between the bot and the server, and notes when each of the bot's lines passes. */
async function tap(stage: Stage, port: number) {
  const seen = { linesMs: [] as number[], connections: 0 };
  const server = net.createServer((bot) => {
    const upstream = net.connect(port, '127.0.0.1');
    seen.connections++;
    bot.pipe(upstream).pipe(bot);
    upstream.on('error', () => bot.destroy());
    bot.on('error', () => upstream.destroy());
    createInterface({ input: bot })
      .on('line', () => seen.linesMs.push(performance.now()))
      .on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.defer(() => server.close());
  return { seen, port: (server.address() as net.AddressInfo).port };
}

/** A player in the channel, with a host of their own. */
async function arrive(port: number, index: number) {
  const nick = `n${index}`;
  const wire = new Wire(
    net.connect({ port, host: '127.0.0.1', localAddress: `127.0.1.${index + 1}` }),
    (line) => {
      if (line.startsWith('PING')) wire.send(line.replace('PING', 'PONG'));
      if (line.includes(' 001 ')) wire.send('JOIN #idlerpg');
    },
  );
  wire.send(`NICK ${nick}`, 'USER user 0 * :Test');
  await until(() => wire.lines.some((line) => line.includes(' 366 ')));
  return { nick, wire };
}

export async function crowd(stage: Stage, name: keyof typeof SERVERS) {
  const server = await SERVERS[name]();
  stage.defer(() => server.stop());
  const { seen, port } = await tap(stage, server.port);
  const secret = await hashPassword(PASSWORD);
  await populate(stage, 75, () => ({ secret }));
  const config = `[realms.main]\nservers = ["irc://127.0.0.1:${port}"]\nvoice_on_login = true`;
  const { url } = await stage.start({
    TROUPE_CONFIG: `${scratchDir({ 'troupe.toml': config })}/troupe.toml`,
  });
  await until(() =>
    fetch(`${url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );

  /** Returns the seconds until each one's answer, and until the last voice. */
  async function logInTogether(from: number, count: number) {
    const users = await Promise.all(
      Array.from({ length: count }, (_, offset) => arrive(server.port, from + offset)),
    );
    const waitsS = (isSign: (line: string, nick: string) => boolean) =>
      Promise.all(
        users.map(
          async ({ wire: { lines }, nick }) =>
            (await timeMs(() => until(() => lines.some((line) => isSign(line, nick))))) / 1000,
        ),
      );
    users.forEach(({ wire }, offset) =>
      wire.send(`PRIVMSG IdleRPG :LOGIN ${nameOf(from + offset)} ${PASSWORD}`),
    );
    const [answersS, voicesS] = await Promise.all([
      waitsS((line) => line.includes('You are logged in')),
      waitsS((line, nick) => / MODE \S+ \+v/.test(line) && line.split(/ :?/).includes(nick)),
    ]);
    return { answersS, voicedS: Math.max(...voicesS) };
  }

  const { answersS } = await logInTogether(0, 30);
  report('30 LOGINs at once: median wait for the answer', percentile(answersS, 0.5), 's');
  reportAtMost('30 LOGINs at once: longest wait', Math.max(...answersS), 's', 35);
  reportAtMost(
    '45 more, amid the news of those: until all have voice',
    (await logInTogether(30, 45)).voicedS,
    's',
    60,
  );
  const inWindow = (fromMs: number) =>
    seen.linesMs.filter((atMs) => atMs >= fromMs && atMs < fromMs + WINDOW_MS).length;
  reportAtMost('Most lines in any 5 s, connecting included', Math.max(...seen.linesMs.map(inWindow)), '', 25);
  reportAtMost('Disconnections', seen.connections - 1, '', 0);
}
