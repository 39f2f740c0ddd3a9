import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import type { App } from '../../../platform/app.ts';
import { Problem } from '../../../runtime/problem.ts';
import { replies } from '../locales/words.ts';
import { chooseRealm } from './choose-realm.ts';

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
    ? `${order.name} is an admin of ${id}. After a LOGIN on IRC, HELP lists the admin commands. On Discord they are under /idle-admin.`
    : `${order.name} is not an admin of ${id}.`;
}
