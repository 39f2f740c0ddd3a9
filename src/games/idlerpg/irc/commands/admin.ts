import type { Order } from '../../../../../machines/idlerpg/events.ts';
import type { Fact } from '../../../../../machines/idlerpg/facts.ts';
import { REALM } from '../../../../../machines/idlerpg/protocol.ts';
import { formatServer } from '../../../../platform/irc/address.ts';
import { Problem } from '../../../../runtime/problem.ts';
import { hashPassword } from '../../access/passwords.ts';
/** The realm checks and records each order. What concerns the bot itself is then carried out here. */
import { realms } from '../../settings/index.ts';
import { NOTHING, ONE_WORD, TWO_WORDS, type Action } from './command.ts';
import type { Request } from './request.ts';

type BareOrder = 'pause' | 'clearq' | 'backup' | 'rehash' | 'restart' | 'die';
type Sequel = (request: Request, facts: Fact[]) => Promise<void> | void;

function submitOrder(request: Request, order: Order, secret?: string): Promise<Fact[] | undefined> {
  const { account } = request.who;
  return request.submit((view) => {
    const by = request.playerIn(view)?.id;
    return by === undefined
      ? undefined
      : { to: REALM, event: { type: 'command', by, account, order, secret } };
  });
}

function confirm(request: Request, { type, ...details }: Order): void {
  request.say(
    request.words('admin.done', { order: [type.toUpperCase(), ...Object.values(details)].join(' ') }),
  );
}

/** An order that the realm carries out by itself. */
function ordering(takes: RegExp, orderOf: (...words: string[]) => Order): Action {
  return {
    takes,
    async run(request, ...words) {
      const order = orderOf(...words);
      if (!(await submitOrder(request, order))) return;
      await request.bot.presence.catchUp();
      confirm(request, order);
    },
  };
}

/** An order with no arguments, and what the bot does once the realm has accepted it. */
function followedBy(type: BareOrder, sequel: Sequel): Action {
  return {
    takes: NOTHING,
    async run(request) {
      const facts = await submitOrder(request, { type });
      try {
        if (facts) await sequel(request, facts);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        request.say(request.words('admin.failed', { reason: error.message }));
      }
    },
  };
}

function rehash({ bot }: Request): Promise<{ needsReconnect: boolean }> {
  const settings = realms.of(bot.app.rereadConfig())[bot.id];
  if (!settings) throw new Problem(`The config no longer has the realm ${bot.id}.`);
  return bot.adopt(settings);
}

async function changePassword(request: Request, name: string, password: string): Promise<void> {
  const order = { type: 'chpass', name } as const;
  // Whoever is bound to be refused is not worth a hash.
  const secret = request.player?.admin ? await hashPassword(password) : undefined;
  if (await submitOrder(request, order, secret)) confirm(request, order);
}

async function deleteOld(request: Request, days: string): Promise<void> {
  const order = { type: 'delold', days: Number(days) } as const;
  const facts = await submitOrder(request, order);
  const doomed = facts?.find((fact) => fact.type === 'deletingUnseen');
  if (doomed) request.say(request.words('admin.deletedOld', doomed));
}

async function jump(request: Request, server: string): Promise<void> {
  const { settings, network } = request.bot;
  const order = { type: 'jump', server } as const;
  if (!(await submitOrder(request, order))) return;
  const index = settings.servers.findIndex((known) =>
    [formatServer(known), `${known.host}:${known.port}`, known.host].includes(server.toLowerCase()),
  );
  if (index < 0) {
    return request.say(
      request.words('admin.unknownServer', { servers: settings.servers.map(formatServer).join(' ') }),
    );
  }
  confirm(request, order);
  await network.reconnect('Changing servers', index);
}

export const adminCommands = {
  hog: ordering(NOTHING, () => ({ type: 'hog' })),
  push: ordering(/^([^ ]+) ([-+]?\d{1,15})$/, (name, seconds) => ({
    type: 'push',
    name,
    seconds: Number(seconds),
  })),
  del: ordering(ONE_WORD, (name) => ({ type: 'del', name })),
  undel: ordering(ONE_WORD, (name) => ({ type: 'undel', name })),
  delold: { takes: /^(\d{1,9}(?:\.\d+)?)$/, run: deleteOld },
  chpass: { takes: TWO_WORDS, run: changePassword },
  chuser: ordering(TWO_WORDS, (name, newName) => ({ type: 'chuser', name, newName })),
  chclass: ordering(/^([^ ]+) (.+)$/s, (name, text) => ({ type: 'chclass', name, class: text })),
  mkadmin: ordering(ONE_WORD, (name) => ({ type: 'mkadmin', name })),
  deladmin: ordering(ONE_WORD, (name) => ({ type: 'deladmin', name })),
  silent: ordering(/^([0-3])$/, (mode) => ({ type: 'silent', mode: Number(mode) as 0 | 1 | 2 | 3 })),
  announce: ordering(/^(.+)$/s, (text) => ({ type: 'announce', text })),
  startquest: ordering(NOTHING, () => ({ type: 'startquest' })),
  stopquest: ordering(NOTHING, () => ({ type: 'stopquest' })),
  jump: { takes: ONE_WORD, run: jump },

  pause: followedBy('pause', (request, facts) => {
    request.say(request.words(facts.some((fact) => fact.type === 'paused') ? 'paused' : 'admin.unpaused'));
  }),
  clearq: followedBy('clearq', (request) => {
    request.say(
      request.words('admin.cleared', { count: request.bot.network.connection?.queue.clear() ?? 0 }),
    );
  }),
  backup: followedBy('backup', async (request) => {
    const { backUpNow } = await import('../../../../platform/backup/folder.ts');
    request.say(request.words('admin.backedUp', { file: await backUpNow(request.bot.app) }));
  }),
  rehash: followedBy('rehash', async (request) => {
    const { needsReconnect } = await rehash(request);
    request.say(request.words(needsReconnect ? 'admin.reconnecting' : 'admin.rehashed'));
    if (needsReconnect) await request.bot.network.reconnect('New settings');
  }),
  restart: followedBy('restart', async (request) => {
    await rehash(request);
    confirm(request, { type: 'restart' });
    await request.bot.network.reconnect('Restarting');
  }),
  die: followedBy('die', (request) => {
    confirm(request, { type: 'die' });
    process.kill(process.pid, 'SIGTERM');
  }),
} satisfies Record<string, Action>;
