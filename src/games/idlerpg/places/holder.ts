import type { Fact } from '../../../../machines/idlerpg/facts.ts';
import { REALM, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import { placeOf, type PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { App } from '../../../platform/app.ts';
import type { Log } from '../../../platform/log.ts';
import { ClosedError, LeaseLostError } from '../../../runtime/errors.ts';
import type { Lease } from '../../../runtime/lease.ts';
import type { Service } from '../../../runtime/service.ts';
import type { Receipt, Submission } from '../../../runtime/world.ts';
import { gameSettings } from '../settings/game.ts';
import { discordPlaces, isIrc, type PlaceSettings } from '../settings/place.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { noteRehash } from './errands.ts';
import { isNews, NewsReader } from './news.ts';
import { placeLabel, type Place } from './place.ts';
import { reconcile } from './roll-call.ts';
import { every } from './rounds.ts';
import { SeasonKeeper } from './season-keeper.ts';

const REVIEW_EVERY_MS = 3000;
const NEWS_EVERY_MS = 500;
const LETTERS_AT_ONCE = 1000;
/** At a start the places come up one by one. Waiting this long spares the later ones a suspension. */
const GATHERING_MS = 2000;

export type OpenPlace = (holder: Holder, id: PlaceId, settings: PlaceSettings) => Place;

/** Runs a realm's places while this process has its lease. The clock runs while any of them is open. */
export class Holder implements Service {
  readonly app: App;
  readonly id: string;
  readonly lease: Lease<IdleRpg>;
  readonly log: Log;
  /** REHASH replaces them. */
  settings: RealmSettings;
  /** As SILENT has set it. */
  silence = 0;

  /** For work that nobody waits on. When the realm has changed hands, that is no news. */
  readonly report = (error: unknown): void => {
    if (error instanceof LeaseLostError || error instanceof ClosedError) return;
    this.log.error({ err: error }, 'An event of the realm could not be handled');
  };

  readonly #open: OpenPlace;
  readonly #places = new Map<PlaceId, { place: Place; isIrc: boolean; removeCheck: () => void }>();
  /** The lost places that the realm has been told of. */
  readonly #suspended = new Set<PlaceId>();
  readonly #seasons = new SeasonKeeper(this);
  readonly #timers: NodeJS.Timeout[];
  readonly #stopHearing: () => void;
  /** Only where another process may make news. */
  #news: NewsReader | undefined;
  #phase: 'gathering' | 'running' | 'stopping' = 'gathering';
  #rate = 0;

  constructor(app: App, lease: Lease<IdleRpg>, settings: RealmSettings, open: OpenPlace) {
    this.app = app;
    this.id = lease.world.id;
    this.lease = lease;
    this.log = app.log.child({ realm: this.id });
    this.settings = settings;
    this.#open = open;
    this.#stopHearing = lease.world.onFact((fact) => {
      if (!(this.#news && isNews(fact))) this.#spread(fact);
    });
    this.#timers = [
      every(REVIEW_EVERY_MS, () => this.review(), this.report),
      every(NEWS_EVERY_MS, () => this.#readNews(), this.report),
      setTimeout(() => {
        this.#phase = 'running';
        this.review().catch(this.report);
      }, GATHERING_MS),
    ];
    this.#arrange();
  }

  get places(): Place[] {
    return Array.from(this.#places.values(), ({ place }) => place);
  }

  /** Histories outlive a character, so they are told the place and not the nick. */
  submit(submission: Submission<IdleRpg>, place: PlaceId): Promise<Receipt<IdleRpg>> {
    return this.lease.submit(submission, { cause: place });
  }

  async connect(place: PlaceId): Promise<void> {
    this.#suspended.delete(place);
    const settings = gameSettings(this.settings);
    await this.submit({ to: REALM, event: { type: 'connected', place, settings } }, place);
  }

  /** Resolves with how many imports the roll call has accounted for. */
  async callRoll(place: PlaceId, membersIn: (view: RealmView) => Identity[]): Promise<number> {
    const { letters, arrivals } = await this.lease.world.read(({ view }) => ({
      letters: reconcile(view, place, membersIn(view)),
      arrivals: view.arrivals,
    }));
    while (letters.length > 0) {
      await Promise.all(letters.splice(0, LETTERS_AT_ONCE).map((letter) => this.submit(letter, place)));
    }
    return arrivals;
  }

  /** Brings the clock and the seats into line with the places, and follows what admins have done. */
  async review(): Promise<void> {
    if (!this.#mayRun) this.#setRate(0);
    const { silence, seated, season, isBroadcasting } = await this.lease.world.read(({ view }) => ({
      silence: view.silence,
      season: view.season,
      isBroadcasting: view.isBroadcasting(),
      seated: view.places().filter((place) => view.seated(place, 'live').length > 0),
    }));
    this.silence = silence;
    if (isBroadcasting && this.#phase === 'running') this.lease.world.timekeeper.resumeBroadcasts();
    if (this.#mayRun) this.#seasons.follow(season);
    await Promise.all(seated.filter((place) => this.#isLost(place)).map((place) => this.#suspend(place)));
    this.#setRate(this.#mayRun ? this.settings.speed : 0);
  }

  /** Takes up new settings. Resolves with the places that need a new connection for them. */
  async adopt(settings: RealmSettings): Promise<Place[]> {
    this.settings = settings;
    const stale = this.#arrange();
    await this.submit(
      { to: REALM, event: { type: 'configure', settings: gameSettings(settings) } },
      'rehash',
    );
    await Promise.all([this.review(), noteRehash(this.app, this.id)]);
    return stale;
  }

  async stop(): Promise<void> {
    this.#phase = 'stopping';
    this.#timers.forEach(clearInterval);
    this.#seasons.stop();
    await Promise.all(Array.from(this.#places.keys(), (id) => this.#close(id)));
    this.#stopHearing();
  }

  get #mayRun(): boolean {
    const isOpen = ({ state }: Place): boolean => state === 'open';
    if (this.#phase === 'gathering' && this.places.every(isOpen)) this.#phase = 'running';
    return this.#phase === 'running' && this.places.some(isOpen);
  }

  /** So is a place that the settings no longer have. */
  #isLost(place: PlaceId): boolean {
    return this.#mayRun && (this.#places.get(place)?.place.state ?? 'lost') === 'lost';
  }

  /** Seats that are live after the first time have come since: by an import, or from another process. */
  async #suspend(place: PlaceId): Promise<void> {
    await this.submit((view) => {
      const isUnderWay = this.#suspended.has(place) && view.isBroadcasting();
      return this.#isLost(place) && !isUnderWay
        ? { to: REALM, event: { type: 'placeLost', place } }
        : undefined;
    }, place);
    if (this.#isLost(place)) this.#suspended.add(place);
  }

  #arrange(): Place[] {
    const { places } = this.settings;
    for (const [id, running] of this.#places) {
      const wanted = places[id];
      if (!wanted || isIrc(wanted) !== running.isIrc) this.#close(id).catch(this.report);
    }
    this.#news =
      discordPlaces(this.settings).length > 0 ? (this.#news ?? new NewsReader(this.lease.world)) : undefined;
    return Object.entries(places).flatMap(([id, settings]) => {
      const { place } = this.#places.get(id) ?? {};
      if (!place) this.#add(id, settings);
      return place?.adopt(settings) ? place : [];
    });
  }

  #add(id: PlaceId, settings: PlaceSettings): void {
    const place = this.#open(this, id, settings);
    const part = `${isIrc(settings) ? 'irc' : 'discord'}:${placeLabel(this.id, id)}`;
    const removeCheck = this.app.health.add(part, () => place.condition);
    this.#places.set(id, { place, isIrc: isIrc(settings), removeCheck });
  }

  async #close(id: PlaceId): Promise<void> {
    const running = this.#places.get(id);
    this.#places.delete(id);
    running?.removeCheck();
    await running?.place.stop();
  }

  async #readNews(): Promise<void> {
    for (const news of (await this.#news?.read()) ?? []) this.#spread(news);
  }

  #spread(fact: Fact): void {
    if ('to' in fact) this.#places.get(placeOf(fact.to))?.place.hear(fact);
    else for (const { place } of this.#places.values()) place.hear(fact);
  }

  #setRate(rate: number): void {
    if (rate === this.#rate) return;
    this.#rate = rate;
    this.lease.setRate(rate).catch(this.report);
  }
}
