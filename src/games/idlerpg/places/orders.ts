/** The orders that concern the connections. The realm checks and records each, and its holder then carries it out. */
import { formatServer } from '../../../platform/irc/address.ts';
import { Problem } from '../../../runtime/problem.ts';
import { confirm } from '../commands/admin.ts';
import type { Request } from '../commands/request.ts';
import { realms } from '../settings/index.ts';
import type { ConnectionOrder } from './errands.ts';
import type { Holder } from './holder.ts';
import type { Place } from './place.ts';

/** The admin is answered before any connection is dropped, since it may be their own. */
type Admin = Pick<Request, 'words' | 'say'>;

/** A JUMP may move any of `movable`. */
export async function obey(
  holder: Holder,
  order: ConnectionOrder,
  admin: Admin,
  movable: Place[],
): Promise<void> {
  try {
    await (order.type === 'jump'
      ? jump(order.server, admin, movable)
      : BARE_ORDERS[order.type](holder, admin));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    admin.say(admin.words('admin.failed', { reason: error.message }));
  }
}

const BARE_ORDERS = {
  async clearq({ places }: Holder, admin: Admin): Promise<void> {
    const counts = await Promise.all(places.map((place) => place.clearQueue()));
    admin.say(admin.words('admin.cleared', { count: counts.reduce((sum, count) => sum + count, 0) }));
  },
  async rehash(holder: Holder, admin: Admin): Promise<void> {
    const stale = await reread(holder);
    admin.say(admin.words(stale.length > 0 ? 'admin.reconnecting' : 'admin.rehashed'));
    await Promise.all(stale.map((place) => place.reconnect('New settings')));
  },
  async restart(holder: Holder, admin: Admin): Promise<void> {
    await reread(holder);
    confirm(admin, { type: 'restart' });
    await Promise.all(holder.places.map((place) => place.reconnect('Restarting')));
  },
  async die(_: Holder, admin: Admin): Promise<void> {
    confirm(admin, { type: 'die' });
    process.kill(process.pid, 'SIGTERM');
  },
};

async function reread(holder: Holder): Promise<Place[]> {
  const settings = realms.of(holder.app.rereadConfig())[holder.id];
  if (!settings) throw new Problem(`The config no longer has the realm ${holder.id}.`);
  return holder.adopt(settings);
}

async function jump(server: string, admin: Admin, movable: Place[]): Promise<void> {
  for (const place of movable) {
    const index = place.servers.findIndex((known) =>
      [formatServer(known), `${known.host}:${known.port}`, known.host].includes(server.toLowerCase()),
    );
    if (index < 0) continue;
    confirm(admin, { type: 'jump', server });
    return place.reconnect('Changing servers', index);
  }
  const servers = movable.flatMap((place) => place.servers.map(formatServer)).join(' ');
  admin.say(servers ? admin.words('admin.unknownServer', { servers }) : admin.words('admin.noServers'));
}
