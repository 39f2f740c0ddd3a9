import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { OPERATOR } from '../../machines/idlerpg/events.ts';
import { playerAt, REALM, type IdleRpg } from '../../machines/idlerpg/protocol.ts';
import type { World } from '../../src/runtime/world.ts';
import { User } from '../support/irc/user.ts';

/** At level 0 a message costs its length in seconds, so lengths from 1 to 59 tell a player's messages apart. */
const LENGTHS = 59;
const lengthOf = (serial: number) => 1 + (serial % LENGTHS);

/** A player who keeps talking, and keeps their own books of what it cost. */
export class Talker {
  readonly told = new Set<number>();
  readonly #landed = new Set<number>();
  readonly #user: User;
  readonly #realm: World<IdleRpg>;
  readonly #id: number;
  #sent = 0;

  static async register(nick: string, port: number, realm: World<IdleRpg>) {
    const user = await (await User.connect(nick, { port, channel: '#idlerpg', bot: 'IdleRPG' })).join();
    await user.register();
    const order = { type: 'push', name: nick, seconds: -1e8 } as const;
    await realm.submit({ to: REALM, event: { type: 'command', by: OPERATOR, order } }, { cause: 'test' });
    return new Talker(user, realm, await realm.read(({ view }) => view.byName(nick)!.id));
  }

  private constructor(user: User, realm: World<IdleRpg>, id: number) {
    this.#user = user;
    this.#realm = realm;
    this.#id = id;
  }

  get progress() {
    return this.told.size;
  }

  async act() {
    this.#user.say('x'.repeat(lengthOf(this.#sent++)));
    for (let waitedMs = 0; waitedMs < 1500 && !this.told.has(this.#sent - 1); waitedMs += 50) {
      await sleep(50);
      this.#listen();
    }
    while (!(await this.#readLedger().catch(() => false))) await sleep(100);
  }

  /** A lost penalty is missing from the ledger. A doubled one is in the total twice. */
  async audit() {
    await this.#readLedger();
    const { penalties } = (await this.#realm.read(({ view }) => view.character(this.#id)))!;
    expect([...this.told].filter((serial) => !this.#landed.has(serial))).toEqual([]);
    expect(penalties.message).toBe([...this.#landed].reduce((sum, serial) => sum + lengthOf(serial), 0));
  }

  #listen() {
    for (const line of this.#user.lines.splice(0)) {
      const seconds = /NOTICE .*Penalty for talking\D*(\d+)/.exec(line)?.[1];
      if (seconds) this.told.add(this.#serialOf(Number(seconds)));
    }
  }

  async #readLedger() {
    for (const { cause, seconds } of await this.#realm.log(playerAt(this.#id), 'ledger')) {
      if (cause === 'message') this.#landed.add(this.#serialOf(seconds));
    }
    return true;
  }

  #serialOf(length: number) {
    const last = this.#sent - 1;
    return last - ((lengthOf(last) - length + LENGTHS) % LENGTHS);
  }
}
