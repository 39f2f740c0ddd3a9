import type { ActorState, Projection, WorldSource } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import {
  profileOf,
  whoIs,
  type Alignment,
  type Character,
  type PlayerId,
  type Profile,
} from '../character.ts';
import type { Quest, WarOutcome } from '../facts.ts';
import { GROUND, itemAt, unpackGround } from '../map/ground.ts';
import { pointOf, POSITIONS, unpackPositions } from '../map/positions.ts';
import { WAR_OUTCOMES, outcomeOf } from '../map/war-outcomes.ts';
import { playerAt } from '../protocol.ts';
import type { QuestContext } from '../quest/actions.ts';
import { realmMachine } from '../realm/machine.ts';
import { NEW_REALM, type RealmContext, type RealmTag } from '../realm/types.ts';
import type { Rules } from '../rules/book.ts';
import { ontoMap, quarterOf, type Point } from '../rules/geography.ts';
import type { Identity } from '../rules/identity.ts';
import { MAIN_PLACE, type PlaceId } from '../rules/seats.ts';
import { FINAL_PLACES, finalPlaceOf } from '../season/final-places.ts';
import { freshStart } from '../season/fresh-start.ts';
import type { SeasonContext } from '../season/types.ts';
import type { Settings } from '../settings.ts';
import { rank, rankOf, standings } from './ranking.ts';
import { awaiting, lastPlayedBy, resembling } from './recognition.ts';
import { Roster } from './roster.ts';
import { Seasons } from './seasons.ts';
import type { Entry, Fame, GroundItem, RankingPage, RankingQuery, RealmView, Season } from './view.ts';

const realmTags = tagReader<RealmTag>(realmMachine);

/** Keeps a realm's view up to date, one actor at a time. */
export class RealmProjection implements Projection<RealmView>, RealmView {
  readonly #source: WorldSource;
  readonly #roster = new Roster();
  readonly #seasons = new Seasons();
  #realm = NEW_REALM;
  #quests: QuestContext | undefined;
  #unpacked: { bytes: Uint8Array | undefined; positions: Uint16Array } | undefined;
  paused = false;

  constructor(source: WorldSource) {
    this.#source = source;
  }

  get view(): RealmView {
    return this;
  }

  update(kind: string, id: string, state: ActorState | undefined): void {
    if (kind === 'player') {
      this.#roster.set(Number(id), state as ActorState<Character> | undefined);
    } else if (kind === 'realm') {
      this.#realm = (state?.context as RealmContext | undefined) ?? NEW_REALM;
      this.#roster.setQuestLevel(this.rules.quest.fromLevel);
      this.paused = state !== undefined && realmTags(state.value).has('paused');
    } else if (kind === 'quest') {
      this.#quests = state?.context as QuestContext | undefined;
    } else if (kind === 'season') {
      this.#seasons.set(Number(id), state as ActorState<SeasonContext> | undefined);
    }
  }

  get settings(): Settings {
    return this.#realm.settings;
  }

  get rules(): Rules {
    return this.#realm.settings.rules;
  }

  get silence(): RealmView['silence'] {
    return this.#realm.silence;
  }

  connection(place: PlaceId): number {
    return this.#realm.connections[place] ?? 0;
  }

  get arrivals(): number {
    return this.#realm.arrivals;
  }

  get quest(): Quest | undefined {
    const quest = this.#quests?.quest;
    return quest && { ...quest, party: quest.party.map((member) => whoIs(this.entry(member.id) ?? member)) };
  }

  get nextQuestMs(): number {
    return this.#quests?.restUntilMs ?? 0;
  }

  isQuesting(id: PlayerId): boolean {
    return this.#quests?.quest?.party.some((member) => member.id === id) ?? false;
  }

  get size(): number {
    return this.#roster.byName.size;
  }

  entries(): Iterable<Entry> {
    return this.#roster;
  }

  entry(id: PlayerId): Entry | undefined {
    return this.#roster.get(id);
  }

  byName(name: string): Entry | undefined {
    return this.#roster.get(this.#roster.byName.get(name));
  }

  byNick(nick: string, place = MAIN_PLACE): Entry | undefined {
    return this.#roster.get(this.#roster.seating(place).byNick.get(nick));
  }

  byAccount(account: string, place: PlaceId): Entry | undefined {
    return lastPlayedBy(this.#roster, account, place);
  }

  dependent({ account }: Identity, place: PlaceId): Entry | undefined {
    const entry = lastPlayedBy(this.#roster, account, place);
    return entry && this.character(entry.id)?.secret === undefined ? entry : undefined;
  }

  awaiting(visitor: Identity, place = MAIN_PLACE): Entry | undefined {
    return awaiting(this.#roster, visitor, place);
  }

  resembling(visitor: Identity, place: PlaceId): Entry | undefined {
    return resembling(this.#roster, visitor, place);
  }

  seated(place: PlaceId, status: 'live' | 'suspended'): readonly PlayerId[] {
    return this.#roster.seating(place).byStatus.get(status);
  }

  places(): PlaceId[] {
    return this.#roster.places();
  }

  deleted(name: string): Entry | undefined {
    return this.#roster.latest(this.#roster.deletedByName.get(name));
  }

  character(id: PlayerId): Character | undefined {
    return this.#source.state(playerAt(id))?.context as Character | undefined;
  }

  profile(id: PlayerId, nowMs: number): Profile | undefined {
    const entry = this.entry(id);
    const character = this.character(id);
    if (!entry || !character) return undefined;
    // A clock that has run since the last season is one that the reset has yet to reach.
    const { beganMs } = this.season;
    const awaitsReset = this.isBroadcasting() && (character.clock.sinceMs ?? Infinity) < beganMs;
    const current = awaitsReset ? { ...character, ...freshStart(character, this.rules, beganMs) } : character;
    return profileOf(current, entry.presence, nowMs);
  }

  secondsLeft(id: PlayerId, nowMs: number): number {
    return this.#roster.secondsLeft(id, nowMs);
  }

  freeIds(count: number): PlayerId[] {
    return this.#roster.freeIds(count);
  }

  online(alignment?: Alignment): readonly PlayerId[] {
    return alignment ? this.#roster.onlineByAlignment.get(alignment) : this.#roster.online.get(true);
  }

  admins(): readonly PlayerId[] {
    return this.#roster.admins.get(true);
  }

  npcs(presence: 'online' | 'benched'): readonly PlayerId[] {
    return this.#roster.npcs.get(presence);
  }

  questCandidates(): readonly PlayerId[] {
    return this.#roster.questCandidates.get(true);
  }

  champions(): readonly PlayerId[] {
    return this.#roster.champions.get(true);
  }

  bestItemSum(): number {
    return this.#roster.onlineByItemSum.keys().reduce((best, sum) => Math.max(best, sum), 0);
  }

  ranking(query: RankingQuery): RankingPage {
    const { total, places } = rank(this.#roster, query);
    const rows = places.flatMap((place) => {
      const profile = this.profile(place.id, query.nowMs);
      return profile ? { ...profile, rank: place.rank } : [];
    });
    return { total, rows };
  }

  rankOf(id: PlayerId, nowMs: number): number | undefined {
    return rankOf(this.#roster, id, nowMs);
  }

  standings(nowMs: number): PlayerId[] {
    return standings(this.#roster, nowMs);
  }

  get season(): Season {
    return this.#seasons.current;
  }

  fame(season: number): Fame | undefined {
    return this.#seasons.fame(season, this);
  }

  finalPlace(id: PlayerId): number | undefined {
    return finalPlaceOf(this.buffer(FINAL_PLACES), id);
  }

  position(id: PlayerId): Point {
    return ontoMap(pointOf(this.positions(), id), this.rules);
  }

  positions(): Readonly<Uint16Array> {
    const bytes = this.buffer(POSITIONS);
    const { span } = this.#roster;
    if (!this.#unpacked || this.#unpacked.bytes !== bytes || this.#unpacked.positions.length < 2 * span) {
      this.#unpacked = { bytes, positions: unpackPositions(bytes, span, this.rules) };
    }
    return this.#unpacked.positions;
  }

  ground(nowMs: number): GroundItem[] {
    return unpackGround(this.buffer(GROUND))
      .map((drop) => ({ ...ontoMap(drop, this.rules), item: itemAt(drop, nowMs) }))
      .filter(({ item }) => item.level > 0);
  }

  quarters(): ReturnType<RealmView['quarters']> {
    const empty = { players: 0, itemSum: 0 };
    const tally = {
      northEast: { ...empty },
      southEast: { ...empty },
      southWest: { ...empty },
      northWest: { ...empty },
    };
    const positions = this.positions();
    for (const id of this.online()) {
      const { x, y } = pointOf(positions, id);
      const quarter = quarterOf(x, y, this.rules);
      if (!quarter) continue;
      tally[quarter].players++;
      tally[quarter].itemSum += this.#roster.itemSums.get(id);
    }
    return tally;
  }

  warOutcome(id: PlayerId): WarOutcome {
    return outcomeOf(this.buffer(WAR_OUTCOMES), id);
  }

  buffer(name: string): Uint8Array | undefined {
    return this.#source.buffer(name);
  }

  isBroadcasting(): boolean {
    return this.#source.isBroadcasting();
  }
}
