import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { holdWorld } from '../../../../workers/holder.ts';
import type { App } from '../../../platform/app.ts';
import type { Condition } from '../../../platform/health.ts';
import type { Service } from '../../../runtime/service.ts';
import { realms } from '../settings/index.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { Bot } from './bot.ts';

/** Runs the bot of each realm that this process comes to hold, and stands by for the others. */
export async function startIrc(app: App): Promise<Service> {
  const served = Object.entries(realms.of(app.config)).map(([id, settings]) => serveRealm(app, id, settings));
  return {
    async stop() {
      await Promise.all(served.map((realm) => realm.stop()));
    },
  };
}

function serveRealm(app: App, id: string, settings: RealmSettings): Service {
  let bot: Bot | undefined;
  const standingBy = (): Condition =>
    app.runtime.world(idlerpg, id).queue.isLoaded
      ? { isOk: true, detail: 'standing by' }
      : { isOk: false, detail: 'loading the realm' };
  const removeCheck = app.health.add(`irc:${id}`, () =>
    bot?.lease.isOver === false ? bot.condition : standingBy(),
  );
  const holding = holdWorld(app, idlerpg, id, async (lease) => {
    // What REHASH has read stays in force if the realm is lost and won again.
    bot = new Bot(app, lease, bot?.settings ?? settings);
    return bot;
  });
  return {
    async stop() {
      await holding.stop();
      removeCheck();
    },
  };
}
