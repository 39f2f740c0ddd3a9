import type { Character } from '../character.ts';
import { OPERATOR, type Order, type RealmEvent } from '../events.ts';
import { MAX_CLOCK_SECONDS } from '../rules/clock.ts';
import { hasAccount } from '../rules/identity.ts';
import { isValidClass, isValidName } from '../rules/names.ts';
import { npcShortfall } from './newcomers.ts';
import { targetOf } from './orders.ts';
import type { RealmScene } from './scene.ts';

type Moment = Omit<RealmScene, 'effects'>;

function orderIn(event: RealmEvent): Order | undefined {
  return event.type === 'command' ? event.order : undefined;
}

/** A name that somebody has just made up. */
function newNameIn(event: RealmEvent): string | undefined {
  if (event.type === 'register') return event.name;
  const order = orderIn(event);
  return order?.type === 'chuser' ? order.newName : undefined;
}

function senderOf({ event }: Moment): Character | typeof OPERATOR | undefined {
  if (event.type !== 'command') return undefined;
  if (event.by === OPERATOR) return OPERATOR;
  return event.view.entry(event.by)?.presence === 'online' ? event.view.character(event.by) : undefined;
}

export const guards = {
  isNameInvalid: ({ event }: Moment): boolean => {
    const name = newNameIn(event);
    return name !== undefined && !isValidName(name);
  },

  isNameTaken: ({ context, event }: Moment): boolean => {
    const order = orderIn(event);
    if (order?.type === 'undel') return event.view.byName(order.name) !== undefined;
    const name = newNameIn(event);
    if (name === undefined) return false;
    return (
      event.view.byName(name) !== undefined || name.toLowerCase() === context.settings.botNick.toLowerCase()
    );
  },

  isClassInvalid: ({ event }: Moment): boolean => {
    const request = orderIn(event) ?? event;
    return 'class' in request && !isValidClass(request.class);
  },

  isNickPlaying: ({ event }: Moment): boolean =>
    event.type === 'register' && event.view.byNick(event.identity.nick) !== undefined,

  isFull: ({ context, event }: Moment): boolean => event.view.size >= context.settings.maxCharacters,

  isNotAdmin: (moment: Moment): boolean => {
    const sender = senderOf(moment);
    return sender !== OPERATOR && !sender?.admin;
  },

  /** The bot cannot tell who rejoined while it was away, so a password counts for one connection of its own. */
  isUnproven: (moment: Moment): boolean => {
    const { context, event } = moment;
    const sender = senderOf(moment);
    if (sender === OPERATOR || sender?.provenIn === context.connection) return false;
    return !(event.type === 'command' && sender?.identity && hasAccount(sender.identity, event.account));
  },

  isNothingToUndelete: ({ event }: Moment): boolean => {
    const order = orderIn(event);
    return order?.type === 'undel' && !targetOf(order, event.view);
  },

  isTargetUnknown: ({ event }: Moment): boolean => {
    const order = orderIn(event);
    return order !== undefined && 'name' in order && !targetOf(order, event.view);
  },

  isUnfitForNpc: ({ event }: Moment): boolean => {
    const order = orderIn(event);
    if (order?.type !== 'del' && order?.type !== 'chpass' && order?.type !== 'mkadmin') return false;
    return targetOf(order, event.view)?.npc === true;
  },

  isAmountInvalid: ({ event }: Moment): boolean => {
    const order = orderIn(event);
    if (order?.type === 'delold') return !(order.days > 0 && Number.isFinite(order.days));
    return (
      order?.type === 'push' &&
      !(Number.isInteger(order.seconds) && Math.abs(order.seconds) <= MAX_CLOCK_SECONDS)
    );
  },

  hasNobodyToTouch: ({ event }: Moment): boolean =>
    orderIn(event)?.type === 'hog' && event.view.online().length === 0,

  isNewScenery: ({ context, event }: Moment): boolean =>
    event.type === 'importScenery' && !context.sceneryDigests.includes(event.digest),

  hasTooFewNpcs: ({ event }: Moment): boolean => npcShortfall(event.view) > 0,

  hasTooManyNpcs: ({ event }: Moment): boolean => npcShortfall(event.view) < 0,
};
