import type { StateValue } from 'xstate';
import type { ActorState } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import { PRESENCES, type Alignment, type Character, type PlayerId, type Presence } from '../character.ts';
import { playerMachine } from '../player/machine.ts';
import { BOOK, DEFAULT_RULES } from '../rules/book.ts';
import { deadlineMs } from '../rules/clock.ts';
import { itemSum } from '../rules/items.ts';
import { areSameSeats, type PlaceId } from '../rules/seats.ts';
import { Column } from './column.ts';
import { Groups, Lookup } from './indexes.ts';
import { Seating } from './seating.ts';
import type { Entry } from './view.ts';

const NO_SEATS = new Seating('');

const playerTags = tagReader<Presence>(playerMachine);

function presenceOf(value: StateValue): Presence {
  const tags = playerTags(value);
  const presence = PRESENCES.find((tag) => tags.has(tag));
  if (!presence) throw new RangeError(`The player's state ${JSON.stringify(value)} has no presence tag`);
  return presence;
}

function entryOf({ context: character, value }: ActorState<Character>): Entry {
  return {
    id: character.id,
    name: character.name,
    presence: presenceOf(value),
    level: character.level,
    alignment: character.alignment,
    itemSum: itemSum(character.gear),
    npc: character.npc ?? false,
    admin: character.admin ?? false,
    locale: character.locale,
    seats: character.seats,
    loginMs: character.loginMs,
    seenWallMs: character.seenWallMs,
  };
}

/** Most events move only a clock. Keeping the old entry then spares the indexes and the garbage collector. */
function isSame(one: Entry, other: Entry): boolean {
  for (const field in one) {
    if (field !== 'seats' && one[field as keyof Entry] !== other[field as keyof Entry]) return false;
  }
  return areSameSeats(one.seats, other.seats);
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
  readonly byLevel = new Groups(unlessDeleted((entry) => entry.level));
  readonly admins = new Groups(unlessDeleted((entry) => entry.admin || undefined));
  readonly npcs = new Groups<Presence>((entry) => (entry.npc ? entry.presence : undefined));
  readonly online = new Groups(ifOnline(() => true));
  readonly onlineByAlignment = new Groups<Alignment>(ifOnline((entry) => entry.alignment));
  readonly onlineByItemSum = new Groups(ifOnline((entry) => entry.itemSum));
  readonly questCandidates = new Groups(ifOnline((entry) => entry.level >= this.#questLevel || undefined));
  readonly champions = new Groups(
    ifOnline((entry) => entry.level >= BOOK.hourlyBattle.fromLevel || undefined),
  );
  readonly deletedByName = new Groups((entry) => (entry.presence === 'deleted' ? entry.name : undefined));

  readonly #indexes = [
    this.byName,
    this.byLevel,
    this.admins,
    this.npcs,
    this.online,
    this.onlineByAlignment,
    this.onlineByItemSum,
    this.questCandidates,
    this.champions,
    this.deletedByName,
  ];

  readonly #seatings = new Map<PlaceId, Seating>();
  readonly itemSums = new Column();
  readonly #leftMs = new Column();
  readonly #deadlineMs = new Column();
  readonly #entries: (Entry | undefined)[] = [];
  /** A line for each id, in lower case. One string is searched many times faster than entries all over the heap. */
  #namesById: string | undefined;
  /** No id below this one is free. */
  #freeFrom = 1;
  #questLevel = DEFAULT_RULES.quest.fromLevel;

  /** One more than the highest id there has been. */
  get span(): number {
    return this.#entries.length;
  }

  get(id: PlayerId | undefined): Entry | undefined {
    return id === undefined ? undefined : this.#entries[id];
  }

  /** Every place where anyone has had a seat. */
  places(): PlaceId[] {
    return [...this.#seatings.keys()];
  }

  seating(place: PlaceId): Seating {
    return this.#seatings.get(place) ?? NO_SEATS;
  }

  secondsLeft(id: PlayerId, nowMs: number): number {
    return Math.floor(Math.max(0, Math.min(this.#leftMs.get(id), this.#deadlineMs.get(id) - nowMs)) / 1000);
  }

  set(id: PlayerId, state: ActorState<Character> | undefined): void {
    const entry = state && entryOf(state);
    // Filling the gap keeps the list a real array while a world loads in no particular order.
    while (this.#entries.length <= id) this.#entries.push(undefined);
    const before = this.#entries[id];
    if (!before || !entry || !isSame(before, entry)) this.#replace(id, before, entry);
    if (!state || !entry) {
      this.#freeFrom = Math.min(this.#freeFrom, id);
      return;
    }
    this.itemSums.set(id, entry.itemSum);
    this.#leftMs.set(id, state.context.clock.leftMs);
    this.#deadlineMs.set(id, deadlineMs(state.context.clock));
  }

  setQuestLevel(level: number): void {
    if (level === this.#questLevel) return;
    for (const entry of this) this.questCandidates.follow(entry.id, entry, undefined);
    this.#questLevel = level;
    for (const entry of this) this.questCandidates.follow(entry.id, undefined, entry);
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const entry of this.#entries) if (entry && entry.presence !== 'deleted') yield entry;
  }

  /** Marks the ids whose name contains a text, in any letter case. */
  search(text: string): Uint8Array {
    const names = (this.#namesById ??= this.#entries
      .map((entry) => `${entry?.name ?? ''}\n`)
      .join('')
      .toLowerCase());
    const wanted = text.toLowerCase();
    const found = new Uint8Array(this.span);
    let match = names.indexOf(wanted);
    for (let id = 0, lineEnd = -1; id < this.span && match >= 0; id++) {
      lineEnd = names.indexOf('\n', lineEnd + 1);
      if (match > lineEnd) continue;
      if (match + wanted.length <= lineEnd) found[id] = 1;
      match = names.indexOf(wanted, lineEnd + 1);
    }
    return found;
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

  #replace(id: PlayerId, before: Entry | undefined, entry: Entry | undefined): void {
    this.#entries[id] = entry;
    if (before?.name !== entry?.name) this.#namesById = undefined;
    for (const index of this.#indexes) index.follow(id, before, entry);
    for (const place in entry?.seats)
      if (!this.#seatings.has(place)) this.#seatings.set(place, new Seating(place));
    for (const seating of this.#seatings.values()) seating.follow(id, before, entry);
  }
}
