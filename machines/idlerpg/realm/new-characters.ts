/** Characters that begin here: players who register, and NPCs. */
import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import type { Stamp } from '../../kit/protocol.ts';
import { whoIs, type Character } from '../character.ts';
import { playerAt } from '../protocol.ts';
import { start, stoppedClock } from '../rules/clock.ts';
import { NO_GEAR } from '../rules/items.ts';
import { levelSeconds } from '../rules/levels.ts';
import { rollNpc, rollNpcName, rollStagger } from '../rules/npcs.ts';
import { at, placeOf } from '../rules/seats.ts';
import type { RealmView } from '../view/view.ts';
import { act, type RealmActionArgs } from './types.ts';

const MAX_NPCS_PER_TURN = 250;

type Traits = Pick<Character, 'id' | 'name' | 'class' | 'clock'> & Partial<Character>;

function newCharacter(traits: Traits, { nowMs, wallMs }: Stamp): Character {
  return {
    level: 0,
    gear: NO_GEAR,
    alignment: 'neutral',
    penalties: {},
    loginMs: nowMs,
    createdWallMs: wallMs,
    seenWallMs: wallMs,
    ...traits,
    clock: start(traits.clock, nowMs),
  };
}

export const register = act(({ event, effects }) => {
  assertEvent(event, 'register');
  const { name, identity, secret, locale, view } = event;
  const place = placeOf(event);
  const secondsLeft = levelSeconds(0, view.rules);
  const [id = 0] = view.freeIds(1);
  const traits = {
    id,
    name,
    class: event.class,
    clock: stoppedClock(secondsLeft),
    seats: { [place]: { ...identity, provenIn: secret === undefined ? undefined : view.connection(place) } },
    locale,
  };
  const who = whoIs(traits);
  effects.create(playerAt(id), { character: newCharacter(traits, event), secret });
  effects.tell({
    type: 'sessionBegan',
    how: 'register',
    to: { ...at(place), nick: identity.nick },
    who,
    secondsLeft,
  });
  effects.announce({ type: 'registered', who, class: event.class, secondsLeft });
});

/** How many more NPCs should be online; negative if there are too many. */
export function npcShortfall(view: RealmView): number {
  const available = view.npcs('benched').length + Math.max(0, view.settings.maxCharacters - view.size);
  return Math.min(view.settings.npcs - view.npcs('online').length, available);
}

function createNpcs({ event, effects }: RealmActionArgs, count: number): void {
  const { view } = event;
  const dice = new Dice(event.seed);
  const firstWait = levelSeconds(0, view.rules);
  const named = new Set([view.settings.botNick]);
  for (const id of view.freeIds(count)) {
    const name = rollNpcName((tried) => named.has(tried) || view.byName(tried) !== undefined, dice);
    named.add(name);
    const traits = { id, name, clock: stoppedClock(firstWait), ...rollNpc(view.settings, dice) };
    effects.create(playerAt(id), { character: newCharacter(traits, event) });
    effects.send(playerAt(id), { type: 'shifted', cause: 'stagger', seconds: rollStagger(firstWait, dice) });
  }
}

export const hireNpcs = act((args) => {
  const { view } = args.event;
  const wanted = Math.min(npcShortfall(view), MAX_NPCS_PER_TURN);
  const recalled = view.npcs('benched').slice(-wanted);
  for (const id of recalled) args.effects.send(playerAt(id), { type: 'unbench' });
  createNpcs(args, wanted - recalled.length);
});

export const benchNpcs = act(({ event: { view }, effects }) => {
  const surplus = Math.min(-npcShortfall(view), MAX_NPCS_PER_TURN);
  for (const id of view.npcs('online').slice(-surplus)) effects.send(playerAt(id), { type: 'bench' });
});
