import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Duty } from '../../../platform/roles.ts';
import { waitAtMost } from '../../../runtime/patience.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { Bot } from './bot.ts';
import { Gateway } from './gateway.ts';

const PARTING_GRACE_MS = 2000;

/** Runs a realm's bot whenever this process holds the realm. */
export function botDuty(settings: RealmSettings): Duty<IdleRpg> {
  let lastBot: Bot | undefined;
  return async (app, lease) => {
    // What REHASH has read stays in force if the realm is lost and won again.
    const bot = (lastBot = new Bot(app, lease, lastBot?.settings ?? settings));
    const gateway = new Gateway(bot);
    bot.network.start(gateway);
    return {
      condition: () => bot.condition,
      async stop() {
        await waitAtMost(PARTING_GRACE_MS, gateway.drained());
        await bot.stop();
      },
    };
  };
}
