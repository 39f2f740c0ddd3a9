import type { ConnectionParts } from './parts.ts';
import type { Roster } from './roster.ts';

/** A line that has drawn no refusal for this long has been heard. */
const REFUSED_WITHIN_MS = 10_000;

/** Whether the channel would hear the bot: foreseen from its modes, or learnt from a line that it refused. */
export class Mute {
  readonly #connection: ConnectionParts;
  readonly #roster: Roster;
  readonly #flags = new Set<string>();
  #refusal: { reason: string; nextLineMs?: number } | undefined;

  constructor(connection: ConnectionParts, roster: Roster) {
    this.#connection = connection;
    this.#roster = roster;
  }

  /** Why the bot cannot speak, if it cannot. */
  get reason(): string | undefined {
    const isHeard = performance.now() - (this.#refusal?.nextLineMs ?? Infinity) > REFUSED_WITHIN_MS;
    return this.foreseenFor(this.#connection.nick) ?? (isHeard ? undefined : this.#refusal?.reason);
  }

  /** What the channel's modes hold against a bot of this nick. */
  foreseenFor(nick: string): string | undefined {
    if (this.#roster.ranksOf(nick)) return undefined;
    if (this.#flags.has('m')) return `the channel is moderated (+m), and the bot has no voice`;
    const { sasl, nickserv, onConnect, onJoin, tls } = this.#connection.settings;
    const mayHaveAccount = sasl ?? nickserv ?? tls.certFile ?? onConnect[0] ?? onJoin[0];
    return this.#flags.has('M') && !mayHaveAccount
      ? `only those with an account may speak (+M), and the bot has none`
      : undefined;
  }

  /** A mode of the channel, such as `+m` or `-b`. Whatever is lifted may be what kept the bot mute. */
  onMode(mode: string): void {
    const flag = mode.slice(1);
    if (mode.startsWith('+')) return void this.#flags.add(flag);
    this.#flags.delete(flag);
    this.forgetRefusal();
  }

  onLineSent(): void {
    if (this.#refusal) this.#refusal.nextLineMs ??= performance.now();
  }

  onLineRefused(reason: string): void {
    const { log, settings } = this.#connection;
    if (this.#refusal?.reason !== reason) log.warn(`Cannot speak in ${settings.channel}: ${reason}`);
    this.#refusal = { reason };
  }

  forgetRefusal(): void {
    this.#refusal = undefined;
  }
}
