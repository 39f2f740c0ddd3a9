/** A realm on the real runtime and virtual time, with short ways to say what happens in it. */
import type { Character } from '../../../machines/idlerpg/character.ts';
import { OPERATOR, type Order, type PlayerEvent, type RealmEvent } from '../../../machines/idlerpg/events.ts';
import type { Fact } from '../../../machines/idlerpg/facts.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { playerAt, REALM, type IdleRpg } from '../../../machines/idlerpg/protocol.ts';
import { ACHIEVEMENTS, withAchievements } from '../../../machines/idlerpg/rules/achievements.ts';
import { stoppedClock } from '../../../machines/idlerpg/rules/clock.ts';
import type { Point } from '../../../machines/idlerpg/rules/geography.ts';
import type { Identity } from '../../../machines/idlerpg/rules/identity.ts';
import { NO_GEAR, SLOTS } from '../../../machines/idlerpg/rules/items.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../machines/idlerpg/settings.ts';
import type { RealmView } from '../../../machines/idlerpg/view/view.ts';
import type { Letter } from '../../../machines/kit/protocol.ts';
import { Sandbox } from '../../../src/runtime/sandbox.ts';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Traits = Partial<Character> & {
  identity?: Identity;
  wait?: number;
  at?: Point;
  online?: boolean;
};

export const identityOf = (nick: string, more = {}) => ({
  nick,
  user: 'u',
  host: `${nick}.example`,
  ...more,
});

export const gearOf = (level: number) => ({ levels: SLOTS.map(() => level) });

export function characterOf(
  name: string,
  { wait = 1_000_000, at: _at, online: _online, ...traits }: Traits = {},
) {
  return {
    name,
    class: 'Tester',
    level: 10,
    clock: stoppedClock(wait),
    gear: NO_GEAR,
    alignment: 'neutral' as const,
    penalties: {},
    // With none left to earn, they stay out of the tests of other rules.
    achievements: withAchievements(0, ACHIEVEMENTS),
    identity: identityOf(name),
    createdWallMs: 0,
    seenWallMs: 0,
    ...traits,
  };
}

export function importOf(cast: Record<string, Traits>): RealmEvent {
  return {
    type: 'importCharacters',
    overwrite: false,
    secret: Object.values(cast).map(({ secret }) => secret ?? 'hash'),
    characters: Object.entries(cast).map(([name, traits], place) => ({
      character: characterOf(name, traits),
      online: traits.online ?? true,
      position: traits.at ?? { x: (place * 97) % 500, y: (place * 61) % 500 },
    })),
  };
}

/** Without settings the bot never connects, so the gods keep out of it and the figures are exact. */
export async function openRealm(cast: Record<string, Traits> = {}, settings?: Partial<Settings>, seed = 1) {
  const sandbox = await Sandbox.open(idlerpg, { seed });
  const { world } = sandbox;

  const post = async (letter: Letter<IdleRpg>) => (await world.submit(letter, { cause: 'test' })).facts;
  const look = <T>(read: (view: RealmView, nowMs: number) => T) =>
    world.read(({ view, nowMs }) => read(view, nowMs));
  const idOf = (name: string) => look((view) => (view.byName(name) ?? view.deleted(name))!.id);
  const ask = (event: RealmEvent) => post({ to: REALM, event });

  const realm = {
    sandbox,
    world,
    post,
    look,
    idOf,
    ask,
    connect: (changes: Partial<Settings> = {}) =>
      ask({ type: 'connected', settings: { ...DEFAULT_SETTINGS, ...changes } }),
    add: (more: Record<string, Traits>) => ask(importOf(more)),
    register: (name: string, nick = name, className = 'Tester') =>
      ask({ type: 'register', name, class: className, identity: identityOf(nick), secret: 'hash' }),
    send: async (name: string, event: PlayerEvent) => post({ to: playerAt(await idOf(name)), event }),
    login: (name: string, identity = identityOf(name)) =>
      realm.send(name, { type: 'login', identity, secret: 'hash' }),
    /** As the gateway does it: the view says whose visitor this is. */
    async join(identity: ReturnType<typeof identityOf>) {
      const id = await look((view) => view.awaiting(identity)?.id);
      return id === undefined ? [] : post({ to: playerAt(id), event: { type: 'joined', identity } });
    },
    async order(order: Order, by?: string, more: { account?: string; secret?: string } = {}) {
      return ask({ type: 'command', by: by ? await idOf(by) : OPERATOR, order, ...more });
    },
    wait: (seconds: number) => sandbox.advance(seconds * 1000),
    async sheet(name: string) {
      const id = await idOf(name);
      return look((view, nowMs) => view.profile(id, nowMs)!);
    },
    left: async (name: string) => (await realm.sheet(name)).secondsToLevel,
    ledger: async (name: string) => world.log(playerAt(await idOf(name)), 'ledger'),
    told: <T extends Fact['type']>(type: T) =>
      sandbox.facts.filter((fact): fact is Fact & { type: T } => fact.type === type),
  };
  if (settings) await realm.connect(settings);
  if (Object.keys(cast).length > 0) await realm.add(cast);
  return realm;
}

export type Realm = Awaited<ReturnType<typeof openRealm>>;

export const refusal = (reason: string) => [{ type: 'refused', reason }];

export const crowdOf = (count: number, traits: (place: number) => Traits = () => ({})) =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [`p${place}`, traits(place)]));
