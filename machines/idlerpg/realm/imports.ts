/** Characters, ground items and a quest that come from another bot. */
import { assertEvent } from 'xstate';
import type { Stamp } from '../../kit/protocol.ts';
import { whoIs, type PlayerId } from '../character.ts';
import type { ImportedQuest, ImportedCharacter, PlayerInput } from '../events.ts';
import type { Quest } from '../facts.ts';
import { MAP, playerAt, QUEST } from '../protocol.ts';
import { creditFor } from '../rules/achievements.ts';
import { start } from '../rules/clock.ts';
import type { Point } from '../rules/geography.ts';
import { MAIN_PLACE } from '../rules/seats.ts';
import type { RealmView } from '../view/view.ts';
import { act } from './types.ts';

const MAX_SCENERY_DIGESTS = 20;

function settle(
  { character: { identity, ...character }, online }: ImportedCharacter,
  id: PlayerId,
  { view, nowMs }: Stamp<RealmView>,
): PlayerInput['character'] {
  const playing = identity && view.byNick(identity.nick);
  if (!online || !(identity || character.npc) || (playing && playing.id !== id))
    return { id, ...character, seats: identity && { [MAIN_PLACE]: { ...identity, vacant: 'loggedOut' } } };
  const seats = identity && { [MAIN_PLACE]: identity };
  return { id, ...character, seats, clock: start(character.clock, nowMs), loginMs: nowMs };
}

export const importCharacters = act(({ context, event, effects }) => {
  assertEvent(event, 'importCharacters');
  const { characters, overwrite, view } = event;
  const freeIds = view.freeIds(characters.length).reverse();
  const positions: [PlayerId, Point][] = [];
  const counts = { created: 0, replaced: 0, skipped: 0 };

  characters.forEach((imported, place) => {
    const namesake = view.byName(imported.character.name);
    if (namesake && !overwrite) {
      counts.skipped++;
      return;
    }
    const id = namesake?.id ?? freeIds.pop() ?? 0;
    const character = { ...creditFor(imported.character), ...settle(imported, id, event) };
    const input = { character, secret: event.secret[place] };
    if (namesake) effects.send(playerAt(id), { type: 'replace', ...input });
    else effects.create(playerAt(id), input);
    counts[namesake ? 'replaced' : 'created']++;
    positions.push([id, imported.position]);
  });

  effects.tell({ type: 'imported', ...counts });
  if (positions.length === 0) return undefined;
  effects.send(MAP, { type: 'place', positions });
  return { arrivals: context.arrivals + (characters.some(({ online }) => online) ? 1 : 0) };
});

/** A quest carries over if its whole party, of any size, is online and no other is running. */
function adopt({ names, tale, goal }: ImportedQuest, { view, nowMs }: Stamp<RealmView>): Quest | undefined {
  const party = names
    .flatMap((name) => view.byName(name) ?? [])
    .filter(({ presence }) => presence === 'online');
  if (view.quest || new Set(party).size !== names.length) return undefined;
  return {
    party: party.map(whoIs),
    tale,
    goal: goal.kind === 'vigil' ? { kind: 'vigil', endsMs: nowMs + goal.secondsLeft * 1000 } : goal,
  };
}

export const importScenery = act(({ context, event, effects }) => {
  assertEvent(event, 'importScenery');
  const quest = event.quest && adopt(event.quest, event);
  if (quest) effects.send(QUEST, { type: 'begin', quest });
  effects.send(MAP, { type: 'scatter', litter: event.litter });
  effects.tell({ type: 'sceneryImported', items: event.litter.length, quest: quest !== undefined });
  return { sceneryDigests: [...context.sceneryDigests, event.digest].slice(-MAX_SCENERY_DIGESTS) };
});
