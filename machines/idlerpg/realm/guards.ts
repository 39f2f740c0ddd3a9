import { assertEvent } from 'xstate';
import type { Character } from '../character.ts';
import { OPERATOR, type RealmEvent } from '../events.ts';
import { BOOK } from '../rules/book.ts';
import { MAX_CLOCK_SECONDS } from '../rules/clock.ts';
import { isPlainText, isValidClass, isValidName, MAX_ANNOUNCEMENT_LENGTH } from '../rules/names.ts';
import { isLive, isProven, placeOf, type Credentials } from '../rules/seats.ts';
import { npcShortfall } from './new-characters.ts';
import { targetOf } from './orders.ts';
import type { RealmActionArgs } from './types.ts';

type GuardArgs = Omit<RealmActionArgs, 'effects'>;

function newNameIn(event: RealmEvent): string {
  assertEvent(event, ['register', 'chuser']);
  return event.type === 'register' ? event.name : event.newName;
}

function senderOf({ event }: GuardArgs): Character | typeof OPERATOR | undefined {
  assertEvent(event, 'command');
  if (event.by === OPERATOR) return OPERATOR;
  const sender = event.view.character(event.by);
  return isLive(sender?.seats?.[placeOf(event)]) ? sender : undefined;
}

export const guards = {
  isNameInvalid: ({ event }: GuardArgs): boolean => !isValidName(newNameIn(event)),

  isNameTaken: ({ context, event }: GuardArgs): boolean => {
    const name = newNameIn(event);
    const { botNick, otherBotNicks = [] } = context.settings;
    const isBots = [botNick, ...otherBotNicks].some((nick) => nick.toLowerCase() === name.toLowerCase());
    return isBots || event.view.byName(name) !== undefined;
  },

  isNameReused: ({ event }: GuardArgs): boolean =>
    event.type === 'undel' && event.view.byName(event.name) !== undefined,

  isClassInvalid: ({ event }: GuardArgs): boolean => 'class' in event && !isValidClass(event.class),

  isNickPlaying: ({ event }: GuardArgs): boolean =>
    event.type === 'register' && event.view.byNick(event.identity.nick, placeOf(event)) !== undefined,

  wouldStrandAnother: ({ event }: GuardArgs): boolean =>
    event.type === 'register' && event.view.dependent(event.identity, placeOf(event)) !== undefined,

  hasLiveSeats: ({ event }: GuardArgs): boolean => event.view.seated(placeOf(event), 'live').length > 0,

  isFull: ({ context, event }: GuardArgs): boolean => event.view.size >= context.settings.maxCharacters,

  isNotAdmin: (args: GuardArgs): boolean => {
    const sender = senderOf(args);
    return sender !== OPERATOR && !sender?.admin;
  },

  isUnproven: (args: GuardArgs): boolean => {
    const [{ event }, sender] = [args, senderOf(args)];
    if (sender === OPERATOR) return false;
    return !sender || !isProven(sender, event as Credentials, event.view.connection(placeOf(event)));
  },

  isTargetUnknown: ({ event }: GuardArgs): boolean => targetOf(event) === undefined,

  isTargetNpc: ({ event }: GuardArgs): boolean => targetOf(event)?.npc === true,

  areDaysInvalid: ({ event }: GuardArgs): boolean =>
    event.type === 'delold' && !(event.days > 0 && Number.isFinite(event.days)),

  areSecondsInvalid: ({ event }: GuardArgs): boolean =>
    event.type === 'push' &&
    !(Number.isInteger(event.seconds) && Math.abs(event.seconds) <= MAX_CLOCK_SECONDS),

  isNobodyOnline: ({ event }: GuardArgs): boolean => event.view.online().length === 0,

  isAnnouncementInvalid: ({ event }: GuardArgs): boolean =>
    event.type === 'announce' && !isPlainText(event.text, MAX_ANNOUNCEMENT_LENGTH),

  isChannelSilent: ({ context }: GuardArgs): boolean => context.silence === 1 || context.silence === 3,

  isQuestRunning: ({ event }: GuardArgs): boolean => event.view.quest !== undefined,

  areFewerThanFourOnline: ({ event }: GuardArgs): boolean =>
    event.view.online().length < BOOK.quest.partySize,

  hasHourlyBattle: ({ context }: GuardArgs): boolean => context.settings.rules.hourlyBattle,

  hasNoHourlyBattle: ({ context }: GuardArgs): boolean => !context.settings.rules.hourlyBattle,

  areEnoughChampionsOnline: ({ event: { view } }: GuardArgs): boolean =>
    view.champions().length * 100 > view.online().length * BOOK.hourlyBattle.percent,

  isNewScenery: ({ context, event }: GuardArgs): boolean =>
    event.type === 'importScenery' && !context.sceneryDigests.includes(event.digest),

  hasTooFewNpcs: ({ event }: GuardArgs): boolean => npcShortfall(event.view) > 0,

  hasTooManyNpcs: ({ event }: GuardArgs): boolean => npcShortfall(event.view) < 0,
};
