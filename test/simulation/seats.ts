/** Players who sit in several places, strangers who would take their seats, and what must hold between them. */
import type { Character } from '../../machines/idlerpg/character.ts';
import type { PlayerEvent } from '../../machines/idlerpg/events.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { playerAt, REALM, type IdleRpg } from '../../machines/idlerpg/protocol.ts';
import { stop } from '../../machines/idlerpg/rules/clock.ts';
import { isLive, livePlaces } from '../../machines/idlerpg/rules/seats.ts';
import type { RealmView } from '../../machines/idlerpg/view/view.ts';
import type { Dice } from '../../machines/kit/dice.ts';
import type { Letter } from '../../machines/kit/protocol.ts';
import type { HistoryEntry } from '../../src/runtime/history.ts';
import { decodeSnapshot } from '../../src/runtime/snapshot.ts';
import type { Commit } from '../../src/runtime/store/store.ts';
import { identityOf } from '../machines/idlerpg/realm.ts';

/** The events of the last reach any process, as Discord's do. */
export const PLACES = ['irc', 'kyiv', 'tavern'] as const;
const STOLEN = 'stolen';
const FREE = ['placeLost', 'absent', 'split', 'joined'];
const LEAVING = ['parted', 'quit', 'logout'];

function ownerIn(place: string, name: string) {
  if (place === 'tavern') return { nick: `#${name}`, user: '', host: '', account: `#${name}` };
  return identityOf(name, place === 'kyiv' && { host: 'kyiv.example' });
}

export function seatMove(view: RealmView, dice: Dice, place: string): Letter<IdleRpg> | undefined {
  if (dice.oneIn(12)) return { to: REALM, event: { type: 'placeLost', place } };
  const players = [...view.entries()].filter(({ npc }) => !npc).slice(0, 3);
  if (players.length === 0) return undefined;
  const character = view.character(dice.pick(players).id)!;
  const events = dice.oneIn(4) ? strangerEvents(character, place) : ownerEvents(character, place);
  return { to: playerAt(character.id), event: { ...dice.pick(events), place } };
}

function ownerEvents({ name, seats, link }: Character, place: string): PlayerEvent[] {
  const identity = ownerIn(place, name);
  const password = { secret: 'hash' };
  if (isLive(seats?.[place])) {
    return [
      { type: 'spoke', length: 3 },
      ...(['parted', 'kicked', 'quit', 'logout', 'split', 'absent'] as const).map((type) => ({ type })),
      ...Array<PlayerEvent>(3).fill({ type: 'newLinkCode', secret: 'code', password }),
      { type: 'newPassword', secret: 'hash', password },
    ];
  }
  const login = { type: 'login', identity, secret: 'hash' } as const;
  if (place !== 'tavern') return [login, login, { type: 'joined', identity }];
  return link
    ? [{ type: 'link', identity, secret: 'code' }]
    : [
        { type: 'loginByAccount', identity },
        { type: 'joined', identity },
      ];
}

/** A stranger has the very nick, host and account that the owner has in another place. */
function strangerEvents({ name, seats }: Character, place: string): PlayerEvent[] {
  const identity = ownerIn(PLACES[(PLACES.findIndex((each) => each === place) + 1) % PLACES.length]!, name);
  const { account } = identity;
  const knocks: PlayerEvent[] = [
    { type: 'joined', identity },
    { type: 'loginByAccount', identity },
    { type: 'login', identity, secret: 'guess' },
    { type: 'link', identity, secret: 'guess' },
  ];
  // An edge takes whoever has a live seat's nick for its player.
  if (isLive(seats?.[place])) return knocks;
  return [
    ...knocks,
    { type: 'newClass', class: STOLEN },
    { type: 'newPassword', secret: STOLEN, account },
    { type: 'newLinkCode', secret: 'guess', account },
    { type: 'removeMe', account },
  ];
}

export class SeatWitness {
  readonly counts = { inSeveralPlaces: 0, suspensions: 0, freeLeavings: 0, links: 0 };
  readonly #expect: (holds: boolean, violation: string) => void;
  readonly #bornMs = new Map<string, number>();
  readonly #charged = new Set<string>();

  constructor(expect: (holds: boolean, violation: string) => void) {
    this.#expect = expect;
  }

  see({ records, lists }: Commit, readingMs: number) {
    for (const [address, text] of records) {
      if (!address.startsWith('player/')) continue;
      this.#expect(Boolean(text), `control: ${address} was erased by a stranger`);
      const steps = lists.get(`${address}/history`)?.entries.map((step) => JSON.parse(step)) ?? [];
      if (!this.#bornMs.has(address)) this.#bornMs.set(address, steps[0]?.nowMs);
      if (text) {
        const character = decodeSnapshot(idlerpg.kinds.player, text).context as Character;
        this.#seeCharacter(character, this.#bornMs.get(address)!, readingMs);
      }
      for (const step of steps) this.#seeStep(address, step);
    }
  }

  #seeCharacter(
    { name, clock, seats = {}, secret, class: className }: Character,
    bornMs: number,
    atMs: number,
  ) {
    const { idledMs } = stop(clock, atMs);
    this.#expect(idledMs <= atMs - bornMs, `speed: ${name} has idled for longer than it has lived`);

    if (livePlaces(seats).length > 1) this.counts.inSeveralPlaces++;
    this.#expect(secret !== STOLEN && className !== STOLEN, `control: a stranger changed ${name}`);
    for (const [place, { nick, host }] of Object.entries(seats)) {
      const owner = ownerIn(place, name);
      this.#expect(
        nick === owner.nick && host === owner.host,
        `control: a stranger sits as ${name} in ${place}`,
      );
    }
  }

  #seeStep(address: string, { event: { type }, cause, value, changes }: HistoryEntry) {
    const gain = (path: string) => Number(changes[path]?.[1] ?? 0) - Number(changes[path]?.[0] ?? 0);
    const isCharged = Object.keys(changes).some(
      (path) => /^penalties\.(?!quest)/.test(path) && gain(path) > 0,
    );
    const sinceMs = changes['clock.sinceMs'];
    if (['login', 'loginByAccount', 'link', 'joined'].includes(type))
      this.#expect(
        !sinceMs?.[0] && gain('clock.leftMs') === 0,
        `speed: a second seat moved the clock of ${address}`,
      );
    if (type === 'link') this.counts.links++;
    if (type === 'placeLost') this.counts.suspensions++;
    if (FREE.includes(type)) {
      const isEven = gain('clock.leftMs') + gain('clock.idledMs') === 0;
      this.#expect(isEven && !isCharged, `outage: ${type} moved the clock of ${address}`);
    }
    if (LEAVING.includes(type) && value === 'online') {
      this.counts.freeLeavings++;
      this.#expect(!isCharged, `twice: ${address} paid to leave one seat, and will again for the last`);
    }
    if (!isCharged) return;
    this.#expect(!this.#charged.has(cause), `twice: ${cause} was charged twice`);
    this.#charged.add(cause);
  }
}
