/** The orders that concern the connections. The realm checks and records each, and it is then carried out here. */
import { formatServer } from '../../../../platform/irc/address.ts';
import { Problem } from '../../../../runtime/problem.ts';
import { confirm, followedBy, submitOrder } from '../../commands/admin.ts';
import { ONE_WORD, type Action } from '../../commands/command.ts';
import type { Place } from '../../places/place.ts';
import { realms } from '../../settings/index.ts';
import type { IrcRequest } from './request.ts';

function rehash({ bot: { app, holder } }: IrcRequest): Promise<Place[]> {
  const settings = realms.of(app.rereadConfig())[holder.id];
  if (!settings) throw new Problem(`The config no longer has the realm ${holder.id}.`);
  return holder.adopt(settings);
}

async function jump(request: IrcRequest, server: string): Promise<void> {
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

export const botOrders = {
  jump: { takes: ONE_WORD, run: jump },
  clearq: followedBy('clearq', (request: IrcRequest) => {
    const count = request.bot.holder.places.reduce((sum, place) => sum + place.clearQueue(), 0);
    request.say(request.words('admin.cleared', { count }));
  }),
  rehash: followedBy('rehash', async (request: IrcRequest) => {
    const stale = await rehash(request);
    request.say(request.words(stale.length > 0 ? 'admin.reconnecting' : 'admin.rehashed'));
    await Promise.all(stale.map((place) => place.reconnect('New settings')));
  }),
  restart: followedBy('restart', async (request: IrcRequest) => {
    await rehash(request);
    confirm(request, { type: 'restart' });
    await Promise.all(request.bot.holder.places.map((place) => place.reconnect('Restarting')));
  }),
  die: followedBy('die', (request) => {
    confirm(request, { type: 'die' });
    process.kill(process.pid, 'SIGTERM');
  }),
} satisfies Record<string, Action<IrcRequest>>;
