import type { PlayerId } from '../character.ts';
import { maskOf } from '../rules/identity.ts';
import { isAwaited, isLive, type PlaceId, type Seat } from '../rules/seats.ts';
import { Groups, Lookup } from './indexes.ts';
import type { Entry } from './view.ts';

function statusOf({ vacant }: Seat): 'live' | 'suspended' | undefined {
  if (vacant === undefined) return 'live';
  return vacant === 'suspended' ? vacant : undefined;
}

/** The indexes over one place's seats. A nick, a host or an account means nothing in any other place. */
export class Seating {
  readonly #place: PlaceId;
  readonly byNick = new Lookup(this.#by((seat) => (isLive(seat) ? seat.nick : undefined)));
  readonly byFormerNick = new Lookup(
    this.#by((seat) => (isLive(seat) ? undefined : seat.nick.toLowerCase())),
  );
  readonly byAccount = new Groups(this.#by((seat) => seat.account?.toLowerCase()));
  readonly awaitedByMask = new Groups(this.#by((seat) => (isAwaited(seat) ? maskOf(seat) : undefined)));
  readonly byStatus = new Groups(this.#by(statusOf));

  readonly #indexes = [this.byNick, this.byFormerNick, this.byAccount, this.awaitedByMask, this.byStatus];

  constructor(place: PlaceId) {
    this.#place = place;
  }

  follow(id: PlayerId, before: Entry | undefined, after: Entry | undefined): void {
    for (const index of this.#indexes) index.follow(id, before, after);
  }

  #by<Key>(keyOf: (seat: Seat) => Key | undefined): (entry: Entry) => Key | undefined {
    return ({ seats, presence }) => {
      const seat = seats?.[this.#place];
      return seat && presence !== 'deleted' ? keyOf(seat) : undefined;
    };
  }
}
