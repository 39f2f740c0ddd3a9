import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import type { App } from '../../../platform/app.ts';
import { Problem } from '../../../runtime/problem.ts';
import { replies } from '../locales/words.ts';

/** Gives or takes admin rights on the operator's word, and says what came of it. */
export async function appoint(
  app: App,
  order: { type: 'mkadmin' | 'deladmin'; name: string },
  realmId?: string,
): Promise<string> {
  const id = await chooseRealm(app, realmId);
  const { facts } = await app.runtime
    .world(idlerpg, id)
    .submit({ to: REALM, event: { type: 'command', by: OPERATOR, order } }, { cause: 'troupe admin' });
  const refusal = facts.find((fact) => fact.type === 'refused');
  if (refusal) throw new Problem(`${order.name}: ${replies.en(`refused.${refusal.reason}`)}`);
  return order.type === 'mkadmin'
    ? `${order.name} is an admin of ${id}. After a LOGIN on IRC, HELP lists the admin commands.`
    : `${order.name} is not an admin of ${id}.`;
}

async function chooseRealm(app: App, wanted: string | undefined): Promise<string> {
  const worlds = await app.runtime.worlds();
  const ids = worlds.filter(({ definition }) => definition.name === idlerpg.name).map(({ id }) => id);
  const id = wanted ?? (ids.length === 1 ? ids[0] : undefined);
  if (id !== undefined && ids.includes(id)) return id;
  if (ids.length === 0)
    throw new Problem('There are no characters yet. Start Troupe, and REGISTER one on IRC.');
  throw new Problem(`Name one of these realms with --realm: ${ids.join(', ')}`);
}
