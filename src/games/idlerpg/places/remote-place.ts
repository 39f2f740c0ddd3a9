import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Condition } from '../../../platform/health.ts';
import { replies } from '../locales/words.ts';
import { isBeaconLit } from './beacon.ts';
import { answerErrand, takeErrand } from './errands.ts';
import type { Holder } from './holder.ts';
import { NewsQueue } from './news-queue.ts';
import { obey } from './orders.ts';
import type { Place, PlaceState } from './place.ts';
import { every } from './rounds.ts';

const LOOK_EVERY_MS = 500;

/**
 * A place whose connection any process may have, as Discord's. It is open while its beacon is lit. Its own edge
 * sends its events and reads its news, so there is nothing to say or to reconnect here.
 */
export class RemotePlace implements Place {
  state: PlaceState = 'lost';
  readonly servers = [];
  readonly #holder: Holder;
  readonly #id: PlaceId;
  readonly #rounds: NodeJS.Timeout[];

  constructor(holder: Holder, id: PlaceId) {
    this.#holder = holder;
    this.#id = id;
    if (!holder.app.config.discord)
      holder.log.warn(
        { place: id },
        'The place stays closed until a process with DISCORD_TOKEN runs the discord role.',
      );
    this.#rounds = [
      every(LOOK_EVERY_MS, () => this.#look(), holder.report),
      every(LOOK_EVERY_MS, () => this.#runErrand(), holder.report),
    ];
  }

  get condition(): Condition {
    return this.state === 'open'
      ? { isOk: true, detail: 'open' }
      : { isOk: false, detail: 'no process is serving its channel, so its seats are suspended' };
  }

  hear(): void {}

  adopt(): boolean {
    return false;
  }

  async reconnect(): Promise<void> {}

  clearQueue(): Promise<number> {
    return new NewsQueue(this.#holder.app, this.#holder.lease.world, this.#id).clear();
  }

  async stop(): Promise<void> {
    this.#rounds.forEach(clearInterval);
  }

  async #look(): Promise<void> {
    const holder = this.#holder;
    const isLit = await isBeaconLit(holder.app, holder.id, this.#id);
    const state = isLit ? 'open' : 'lost';
    if (state === this.state) return;
    if (isLit) {
      this.state = 'opening';
      await holder.connect(this.#id);
      await holder.callRoll(this.#id, (view) => this.#everyoneSeated(view));
    }
    this.state = state;
    await holder.review();
  }

  async #runErrand(): Promise<void> {
    const holder = this.#holder;
    const errand = await takeErrand(holder.app, holder.id);
    if (!errand) return;
    const say = (text: string): void => void answerErrand(holder.app, errand, text).catch(holder.report);
    await obey(holder, errand.order, { words: replies[errand.locale], say }, holder.places);
  }

  /** Nobody leaves such a place by being away from it. */
  #everyoneSeated(view: RealmView): Identity[] {
    return [...view.seated(this.#id, 'live'), ...view.seated(this.#id, 'suspended')]
      .flatMap((id) => view.entry(id)?.seats?.[this.#id] ?? [])
      .map(({ nick, user, host, account }) => ({ nick, user, host, account }));
  }
}
