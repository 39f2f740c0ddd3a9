import type { StateValue } from 'xstate';
import type { Alignment, Character, PlayerId, Presence } from '../character.ts';
import { BOOK } from '../rules/book.ts';
import { maskOf } from '../rules/identity.ts';
import { itemSum } from '../rules/items.ts';
import { Groups, Lookup } from './indexes.ts';
import type { Entry } from './view.ts';

export function entryOf(character: Character, state: StateValue): Entry | undefined {
  if (state === 'erased') return undefined;
  return {
    id: character.id,
    name: character.name,
    presence: (typeof state === 'string' ? state : state.offline) as Presence,
    level: character.level,
    alignment: character.alignment,
    itemSum: itemSum(character.gear),
    clock: character.clock,
    npc: character.npc ?? false,
    admin: character.admin ?? false,
    locale: character.locale,
    identity: character.identity,
    loginMs: character.loginMs,
    seenWallMs: character.seenWallMs,
  };
}

function ifOnline<Key>(keyOf: (entry: Entry) => Key | undefined): (entry: Entry) => Key | undefined {
  return (entry) => (entry.presence === 'online' ? keyOf(entry) : undefined);
}

function unlessDeleted<Key>(keyOf: (entry: Entry) => Key | undefined): (entry: Entry) => Key | undefined {
  return (entry) => (entry.presence === 'deleted' ? undefined : keyOf(entry));
}

/** Every character's entry, and the indexes over them. */
export class Roster {
  readonly byName = new Lookup(unlessDeleted((entry) => entry.name));
  readonly byNick = new Lookup(ifOnline((entry) => entry.identity?.nick));
  readonly byLevel = new Groups(unlessDeleted((entry) => entry.level));
  readonly admins = new Groups(unlessDeleted((entry) => entry.admin || undefined));
  readonly npcs = new Groups<Presence>((entry) => (entry.npc ? entry.presence : undefined));
  readonly online = new Groups(ifOnline(() => true));
  readonly onlineByAlignment = new Groups<Alignment>(ifOnline((entry) => entry.alignment));
  readonly onlineByItemSum = new Groups(ifOnline((entry) => entry.itemSum));
  readonly veterans = new Groups(ifOnline((entry) => entry.level >= BOOK.quest.fromLevel || undefined));
  readonly deletedByName = new Groups((entry) => (entry.presence === 'deleted' ? entry.name : undefined));
  readonly awaitedByMask = new Groups(({ presence, identity }) =>
    identity && (presence === 'away' || presence === 'split') ? maskOf(identity) : undefined,
  );

  readonly #indexes = [
    this.byName,
    this.byNick,
    this.byLevel,
    this.admins,
    this.npcs,
    this.online,
    this.onlineByAlignment,
    this.onlineByItemSum,
    this.veterans,
    this.deletedByName,
    this.awaitedByMask,
  ];

  readonly #entries: (Entry | undefined)[] = [];
  /** No id below this one is free. */
  #freeFrom = 1;

  /** One more than the highest id there has been. */
  get span(): number {
    return this.#entries.length;
  }

  get(id: PlayerId | undefined): Entry | undefined {
    return id === undefined ? undefined : this.#entries[id];
  }

  set(id: PlayerId, entry: Entry | undefined): void {
    // Filling the gap keeps the list a real array while a world loads in no particular order.
    while (this.#entries.length <= id) this.#entries.push(undefined);
    const before = this.#entries[id];
    this.#entries[id] = entry;
    for (const index of this.#indexes) index.follow(id, before, entry);
    if (!entry) this.#freeFrom = Math.min(this.#freeFrom, id);
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const entry of this.#entries) if (entry && entry.presence !== 'deleted') yield entry;
  }

  freeIds(count: number): PlayerId[] {
    while (this.#entries[this.#freeFrom]) this.#freeFrom++;
    const ids: PlayerId[] = [];
    for (let id = this.#freeFrom; ids.length < count; id++) if (!this.#entries[id]) ids.push(id);
    return ids;
  }

  /** Of several characters, the one that was played last. */
  latest(ids: readonly PlayerId[], fits: (entry: Entry) => boolean = () => true): Entry | undefined {
    const entries = ids.flatMap((id) => this.get(id) ?? []).filter(fits);
    return entries.sort((one, other) => other.seenWallMs - one.seenWallMs)[0];
  }
}
