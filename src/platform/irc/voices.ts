import type { ConnectionParts } from './parts.ts';
import type { Roster } from './roster.ts';

/** What a server takes if it does not say, and what fits in a line with the longest nicks. */
const MODES_PER_LINE = { usual: 3, most: 12 };
/** The wait after a refusal, or after someone has undone a voice, so that two bots cannot flood a channel. */
const RETRY_AFTER_MS = 30_000;
/** How long the game has to recognise someone whose voice a server has put back, as after a split. */
const RECOGNISED_WITHIN_MS = 10_000;

/** Keeps voice on those whom the game names. It takes away only the voices that it gave. */
export class Voices {
  readonly #connection: ConnectionParts;
  readonly #roster: Roster;
  readonly #ours = new Set<string>();
  /** Whether each nick is to gain or lose voice: first waiting for a line, then sent and not yet echoed. */
  readonly #due = new Map<string, boolean>();
  readonly #sent = new Map<string, boolean>();
  readonly #restingUntilMs = new Map<string, number>();
  readonly #restoredMs = new Map<string, number>();
  #wanted: Set<string> | undefined;

  constructor(connection: ConnectionParts, roster: Roster) {
    this.#connection = connection;
    this.#roster = roster;
  }

  /**
   * Call it every second or so with everyone who should have voice. Returns false if there is something to
   * change and the bot lacks the rights.
   */
  keep(nicks: string[]): boolean {
    const [before, wanted] = [this.#wanted, new Set(nicks)];
    const nowMs = performance.now();
    this.#wanted = wanted;
    this.#due.clear();
    for (const nick of wanted) {
      // IRC does not tell who gave a voice before the bot came. That of a player is taken to be the bot's.
      const isInherited = !before || nowMs - (this.#restoredMs.get(nick) ?? -Infinity) < RECOGNISED_WITHIN_MS;
      if (isInherited && this.#hasVoice(nick)) this.#ours.add(nick);
      this.#plan(nick, true, nowMs);
    }
    // It takes two lists in a row, since the game hears of a new nick a moment after the channel does.
    for (const nick of this.#ours)
      if (!wanted.has(nick) && !before?.has(nick)) this.#plan(nick, false, nowMs);
    this.#connection.queue.wake();
    return this.#due.size === 0 || this.#roster.isOperator(this.#connection.nick);
  }

  /** Made only when the queue is ready to send it, so that it is as full and as fresh as can be. */
  nextLine(): string | undefined {
    const { nick: me, settings, client } = this.#connection;
    if (this.#due.size === 0 || !this.#roster.isOperator(me)) return undefined;
    const offered = client.network.supports('MODES');
    const size = Math.min(
      MODES_PER_LINE.most,
      offered === true ? Infinity : Number(offered) || MODES_PER_LINE.usual,
    );
    const batch: Record<'+' | '-', string[]> = { '+': [], '-': [] };
    for (const [nick, gains] of this.#due) {
      this.#due.delete(nick);
      this.#sent.set(nick, gains);
      batch[gains ? '+' : '-'].push(nick);
      if (batch['+'].length + batch['-'].length === size) break;
    }
    const modes = Object.entries(batch).map(([sign, nicks]) => nicks[0] && sign + 'v'.repeat(nicks.length));
    return `MODE ${settings.channel} ${modes.join('')} ${Object.values(batch).flat().join(' ')}`;
  }

  onChange(nick: string, hasVoice: boolean, setter: string): void {
    const isByBot = this.#connection.isMe(setter);
    this.forget(nick);
    if (!hasVoice && !isByBot) this.#rest(nick);
    if (hasVoice && isByBot && !this.#connection.isMe(nick)) this.#ours.add(nick);
    if (hasVoice && setter.includes('.')) this.#restoredMs.set(nick, performance.now());
  }

  onRefused(): void {
    for (const nick of this.#sent.keys()) this.#rest(nick);
    this.#sent.clear();
  }

  rename(nick: string, newNick: string): void {
    if (this.#ours.has(nick)) this.#ours.add(newNick);
    if (this.#wanted?.delete(nick)) this.#wanted.add(newNick);
    this.forget(nick);
  }

  forget(nick: string): void {
    for (const record of [this.#ours, this.#due, this.#sent, this.#restingUntilMs, this.#restoredMs])
      record.delete(nick);
  }

  /** A server echoes no MODE that changes nothing, so one that was sent and not refused counts as done. */
  #hasVoice(nick: string): boolean {
    return this.#sent.get(nick) ?? this.#roster.ranksOf(nick).includes('v');
  }

  #plan(nick: string, gains: boolean, nowMs: number): void {
    if (this.#hasVoice(nick) === gains || nowMs < (this.#restingUntilMs.get(nick) ?? 0)) return;
    if (this.#roster.has(nick)) this.#due.set(nick, gains);
  }

  #rest(nick: string): void {
    this.#restingUntilMs.set(nick, performance.now() + RETRY_AFTER_MS);
  }
}
