import { once } from 'node:events';
import net from 'node:net';
import type { TestContext } from 'vitest';
import { textOf, Wire } from './wire.ts';

interface Network {
  caps?: string[];
  supports?: string[];
  /** Masks of those in the channel, each followed by a space and an account if it has one. */
  members?: string[];
  /** Kicks the bot in the same packet that lets it in. */
  isHostile?: boolean;
}

/** A scripted server, for what no real one would do on demand: mangled lines, odd case mappings, a crowd. The test speaks for every user. */
export async function startScript({ onTestFinished }: TestContext, network: Network = {}) {
  const { caps = ['userhost-in-names'], supports = ['CASEMAPPING=rfc1459'], members = [] } = network;
  const wires: Wire[] = [];
  let nick = '*';

  function respond(line: string) {
    const [command, first = '', second = ''] = line.split(' ');
    const reply = (code: string, rest: string) => wires.at(-1)!.send(`:irc.test ${code} ${nick} ${rest}`);
    if (command === 'NICK') nick = first;
    if (command === 'CAP' && first === 'LS') reply('CAP', `LS :${caps.join(' ')}`);
    if (command === 'CAP' && first === 'REQ') reply('CAP', `ACK :${textOf(line)}`);
    if (command === 'CAP' && first === 'END') {
      reply('001', ':Welcome');
      reply('005', `${supports.join(' ')} :are supported`);
    }
    wires.at(-1)!.socket.cork();
    if (command === 'JOIN') wires.at(-1)!.send(`:${nick}!bot@bot.test JOIN ${first}`);
    if (command === 'JOIN' || command === 'NAMES') {
      for (const member of [`@${nick}!bot@bot.test`, ...members])
        reply('353', `= ${first} :${member.split(' ')[0]}`);
      reply('366', `${first} :End of NAMES`);
    }
    if (command === 'WHO') {
      for (const member of members) {
        const [who, user, host, account = '0'] = member.split(/[!@ ]/);
        reply(
          '354',
          `${second.split(',')[1]} ${first} ${user} ${host} irc.test ${who} H 0 ${account} n/a :Name`,
        );
      }
      reply('315', `${first} :End of WHO`);
    }
    if (command === 'JOIN' && network.isHostile) wires.at(-1)!.send(`:op!o@op.test KICK ${first} ${nick}`);
    wires.at(-1)!.socket.uncork();
    if (command === 'QUIT') wires.at(-1)!.socket.end();
  }

  const server = net.createServer((socket) => wires.push(new Wire(socket, respond))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  return {
    port: (server.address() as net.AddressInfo).port,
    members,
    wires,
    get wire() {
      return wires.at(-1)!;
    },
    /** The bot's answer to a private message. */
    async ask(mask: string, text: string, answer = /./) {
      const asker = mask.split('!')[0]!.replace(/\W/g, '\\$&');
      const pattern = new RegExp(`^NOTICE ${asker} :.*(${answer.source})`);
      return textOf(await this.wire.exchange(`:${mask} PRIVMSG ${nick} :${text}`, pattern));
    },
    /** Once this is answered, the bot has dealt with every earlier line that was not waiting on a password. */
    async settle() {
      await this.ask('probe!p@probe.test', 'INFO');
    },
  };
}
