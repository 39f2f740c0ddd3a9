import { once } from 'node:events';
import net from 'node:net';
import { createInterface } from 'node:readline';
import { MAX_IMPORTS_PER_TURN } from '../../machines/idlerpg/events.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { REALM } from '../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../machines/idlerpg/rules/book.ts';
import { SLOTS } from '../../machines/idlerpg/rules/items.ts';
import { levelSeconds } from '../../machines/idlerpg/rules/levels.ts';
import { Dice } from '../../machines/kit/dice.ts';
import { importOf, type Traits } from '../machines/idlerpg/realm.ts';
import type { Stage } from './stage.ts';

const NAMES_PER_LINE = 10;

export const nameOf = (index: number) => `p${index}`;
const maskOf = (index: number) => `${nameOf(index)}!u@${nameOf(index)}.example`;

/** Veterans of levels 10 to 60, online and scattered over the map. One in five is good or evil. */
export async function populate({ app }: Stage, players: number, adjust = (_index: number): Traits => ({})) {
  const realm = app.runtime.world(idlerpg, 'main');
  const dice = new Dice(1);
  function veteran(index: number): [string, Traits] {
    const level = dice.between(10, 60);
    const traits: Traits = {
      level,
      wait: dice.between(1, levelSeconds(level, DEFAULT_RULES)),
      alignment: dice.oneIn(5) ? dice.pick(['good', 'evil'] as const) : 'neutral',
      gear: { levels: SLOTS.map(() => dice.between(1, Math.floor(level * 1.5))) },
      at: { x: dice.below(500), y: dice.below(500) },
    };
    return [nameOf(index), { ...traits, ...adjust(index) }];
  }
  for (let from = 0; from < players; from += MAX_IMPORTS_PER_TURN) {
    const length = Math.min(MAX_IMPORTS_PER_TURN, players - from);
    const cast = Object.fromEntries(Array.from({ length }, (_, offset) => veteran(from + offset)));
    await realm.submit({ to: REALM, event: importOf(cast) }, { cause: 'bench' });
  }
  // This process then neither follows the realm nor collects its garbage while the product is measured.
  realm.queue.unload();
  globalThis.gc?.();
  return realm;
}

/** Just enough of an IRC server to show a bot a channel of any size, which no real one would on one machine. */
export async function openChannel(stage: Stage, players: number) {
  const listeners = new Map<string, (text: string) => void>();
  let bot: net.Socket;
  let joins = 0;
  let onJoin: () => void;
  const joined = new Promise<void>((resolve) => (onJoin = resolve));
  const send = (lines: string[]) => bot.write(`${lines.join('\r\n')}\r\n`);
  const masks = Array.from({ length: players }, (_, index) => maskOf(index));

  function welcome() {
    const lines = [':IdleRPG!bot@bot.example JOIN #idlerpg'];
    for (let from = 0; from < players; from += NAMES_PER_LINE) {
      lines.push(`:irc 353 IdleRPG = #idlerpg :${masks.slice(from, from + NAMES_PER_LINE).join(' ')}`);
    }
    send([...lines, ':irc 366 IdleRPG #idlerpg :End of NAMES']);
    joins++;
    onJoin();
  }

  function hear(line: string) {
    const [command, target = ''] = line.split(' ', 2);
    if (command === 'NOTICE') listeners.get(target)?.(line);
    else if (command === 'PING') send([`:irc PONG irc ${target}`]);
    else if (command === 'JOIN') welcome();
    else if (command === 'QUIT') bot.end();
    else if (command === 'CAP' && target === 'END')
      send([':irc 001 IdleRPG :Welcome', ':irc 376 IdleRPG :End']);
    else if (command === 'CAP') send([`:irc CAP * ${target === 'LS' ? 'LS' : 'ACK'} :userhost-in-names`]);
  }

  const server = net.createServer((socket) => {
    bot = socket.setNoDelay(true);
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('line', hear)
      .on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.defer(() => server.close());

  /** Resolves to the wall time at which the player is told it. */
  const hears = (index: number, words: string) =>
    new Promise<number>((resolve) =>
      listeners.set(
        nameOf(index),
        (text) => text.includes(words) && resolve(performance.timeOrigin + performance.now()),
      ),
    );

  return {
    env: {
      IRC_URL: `irc://127.0.0.1:${(server.address() as net.AddressInfo).port}/idlerpg`,
      IRC_LINES_PER_SECOND: 0,
    },
    joins: () => joins,
    joined,
    hears,
    chatter: (index: number) => `:${maskOf(index)} PRIVMSG #idlerpg :hello there, everyone`,
    send,
    /** Turns run in order and are told only once durable, so the answer vouches for every line before it. */
    async whoamiMs(index: number, before: string[] = []) {
      const lines = [...before, `:${maskOf(index)} PRIVMSG IdleRPG :WHOAMI`];
      const startMs = performance.now();
      send(lines);
      await hears(index, `You are ${nameOf(index)}`);
      return performance.now() - startMs;
    },
  };
}
