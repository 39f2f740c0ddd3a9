/** The ends of seasons, and what must hold through them. */
import { playerAt, seasonAt, type IdleRpg } from '../../machines/idlerpg/protocol.ts';
import type { RealmView } from '../../machines/idlerpg/view/view.ts';
import type { Dice } from '../../machines/kit/dice.ts';
import type { Letter } from '../../machines/kit/protocol.ts';
import type { HistoryEntry } from '../../src/runtime/history.ts';
import type { Commit } from '../../src/runtime/store/store.ts';

export const limitsFor = (seed: number) => (seed % 2 === 0 ? { days: 0.03 } : { level: 4 });

/** What the holder says of a closing season's backup, or else the operator's rare order. */
export function seasonMove({ season }: RealmView, dice: Dice): Letter<IdleRpg> | undefined {
  if (!season.isBackingUp && !dice.oneIn(100)) return undefined;
  const hasFailed = season.isBackingUp && dice.oneIn(3);
  return {
    to: seasonAt(season.number),
    event: hasFailed ? { type: 'backupFailed', reason: 'No room.' } : { type: 'end', backup: 'file' },
  };
}

export class SeasonWitness {
  readonly counts = { seasonsEnded: 0, seasonsRunOut: 0, seasonsWon: 0, failedBackups: 0, finalPlaces: 0 };
  /** Seconds of penalty for talking that resets have wiped, by address. */
  readonly wipedSeconds = new Map<string, number>();
  readonly #expect: (holds: boolean, violation: string) => void;
  /** The last season whose end each character has had. */
  readonly #heard = new Map<string, number>();
  readonly #places = new Set<string>();

  constructor(expect: (holds: boolean, violation: string) => void) {
    this.#expect = expect;
  }

  see({ lists }: Commit) {
    for (const [name, { entries }] of lists) {
      const address = name.split('/', 2).join('/');
      for (const entry of entries.map((text) => JSON.parse(text))) {
        if (name.startsWith('season/')) this.#seeSeason(entry);
        if (name.endsWith('/finishes')) this.#seeFinish(entry);
        if (/^player.*history$/.test(name) && entry.event.type === 'seasonEnded')
          this.#seeReset(address, entry);
      }
    }
  }

  /** Once every broadcast has arrived. */
  audit(view: RealmView) {
    const last = view.fame(view.season.number - 1);
    for (const { id, name, place } of last?.top ?? []) {
      this.#expect(
        this.#heard.get(playerAt(id)) === last!.number,
        `whole: ${name} is still in an old season`,
      );
      this.#expect(this.#places.has(`${last!.number}/${place}`), `whole: ${name} has no final place`);
    }
  }

  #seeSeason({ event, changes }: HistoryEntry) {
    if (event.type === 'end' && 'result' in changes) this.counts.seasonsEnded++;
    if (event.type.includes('lastDay')) this.counts.seasonsRunOut++;
    if (event.type === 'levelReached') this.counts.seasonsWon++;
    if (event.type === 'backupFailed') this.counts.failedBackups++;
  }

  #seeFinish({ season, place }) {
    this.#expect(
      !this.#places.has(`${season}/${place}`),
      `once: place ${place} of season ${season} was given twice`,
    );
    this.#places.add(`${season}/${place}`);
    this.counts.finalPlaces++;
  }

  #seeReset(address: string, { event, changes }: HistoryEntry) {
    const { number } = event as any;
    const last = this.#heard.get(address) ?? number - 1;
    this.#expect(
      number === last + 1,
      `once: ${address} had the end of season ${number} after that of ${last}`,
    );
    this.#heard.set(address, number);
    const wiped = Number(changes['penalties.message']?.[0] ?? 0);
    this.wipedSeconds.set(address, (this.wipedSeconds.get(address) ?? 0) + wiped);
  }
}
