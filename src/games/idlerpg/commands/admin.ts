/** The admins' commands. The realm checks and records each order. */
import type { Order } from '../../../../machines/idlerpg/events.ts';
import type { Fact } from '../../../../machines/idlerpg/facts.ts';
import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import { Problem } from '../../../runtime/problem.ts';
import { hashPassword } from '../access/passwords.ts';
import type { ConnectionOrder } from '../places/errands.ts';
import { NOTHING, ONE_WORD, TWO_WORDS, type Action } from './command.ts';
import type { Request } from './request.ts';

type Sequel = (request: Request, facts: Fact[]) => Promise<void> | void;

function submitOrder(request: Request, order: Order, secret?: string): Promise<Fact[] | undefined> {
  const { account } = request.who;
  return request.submit((view) => {
    const by = request.playerIn(view)?.id;
    return by === undefined
      ? undefined
      : { to: REALM, event: { type: 'command', place: request.venue.place, by, account, order, secret } };
  });
}

export function confirm(request: Pick<Request, 'words' | 'say'>, { type, ...details }: Order): void {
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
      await request.venue.review?.();
      confirm(request, order);
    },
  };
}

/** An order with no arguments, and what the bot does once the realm has accepted it. */
function followedBy(type: 'pause' | 'backup', sequel: Sequel): Action {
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

/** The orders for the realm's holder, with a place's own way of reaching it. */
export function connectionCommands<Kind extends Request>(
  pass: (request: Kind, order: ConnectionOrder) => Promise<void>,
): Record<ConnectionOrder['type'], Action<Kind>> {
  const give = async (request: Kind, order: ConnectionOrder): Promise<void> => {
    if (await submitOrder(request, order)) await pass(request, order);
  };
  const bare = (type: Exclude<ConnectionOrder['type'], 'jump'>): Action<Kind> => ({
    takes: NOTHING,
    run: (request) => give(request, { type }),
  });
  return {
    jump: { takes: ONE_WORD, run: (request, server) => give(request, { type: 'jump', server }) },
    clearq: bare('clearq'),
    rehash: bare('rehash'),
    restart: bare('restart'),
    die: bare('die'),
  };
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

  pause: followedBy('pause', (request, facts) => {
    request.say(request.words(facts.some((fact) => fact.type === 'paused') ? 'paused' : 'admin.unpaused'));
  }),
  backup: followedBy('backup', async (request) => {
    const { backUpNow } = await import('../../../platform/backup/folder.ts');
    request.say(request.words('admin.backedUp', { file: await backUpNow(request.venue.app) }));
  }),
} satisfies Record<string, Action>;
