import { setTimeout as sleep } from 'node:timers/promises';
import { Bucket } from '../../rate-limit.ts';
import { Backlog } from './backlog.ts';
import { spell, type Line } from './lines.ts';
import type { Pace } from './pace.ts';
import type { Recipient } from './recipients.ts';

export const MAX_LINES_PER_ASKER = 30;
export const MAX_NEWS = 20;
const MAX_ASKERS = 500;
const MAX_ASIDES = 30;
const MAX_PROTOCOL_LINES = 40;
/** Then one other line gets through, or somebody who never stops asking would silence the channel. */
const MAX_REPLIES_IN_A_ROW = 10;
/** Likewise for somebody who never stops logging in and out. */
const MAX_MODES_IN_A_ROW = 10;
/** Some servers charge by size too, so a longer line counts as more than one. */
const BYTES_PER_LINE = 240;
const POLL_MS = 50;

export interface SendQueueOptions extends Pace {
  write(line: string): void;
  /** A MODE that the channel is in need of. These are asked for, and not queued, so none is ever dropped. */
  nextModes?(): string | undefined;
  /** The line that stands in for announcements that were skipped. */
  summarise(skipped: number): string | undefined;
}

/**
 * Paces all that the bot says. The connection's own needs go first; then replies, a line to each asker in
 * turn; then modes; then the channel's news and the asides that nobody asked for, alternately.
 */
export class SendQueue {
  readonly #options: SendQueueOptions;
  readonly #bucket: Bucket | undefined;
  readonly #protocol = new Set<string>();
  readonly #replies = new Map<Recipient, Line[]>();
  readonly #news = new Backlog(MAX_NEWS);
  readonly #asides = new Backlog(MAX_ASIDES);
  #repliesInARow = 0;
  #modesInARow = 0;
  #skipped = 0;
  #linesSinceSkipping = 0;
  #turn = 0;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(options: SendQueueOptions) {
    const { linesPerSecond: perSecond, burstLines: size } = options;
    this.#options = options;
    this.#bucket = perSecond > 0 ? new Bucket({ size, perSecond }) : undefined;
  }

  get hasProtocolWaiting(): boolean {
    return this.#protocol.size > 0;
  }

  /** A line that is already waiting is not queued again. */
  protocol(line: string): void {
    if (this.#protocol.size < MAX_PROTOCOL_LINES) this.#protocol.add(line);
    this.#pump();
  }

  /** Someone who asks faster than they can be answered loses the newest answers, whole. */
  reply(asker: Recipient, lines: Line[]): void {
    const waiting = this.#replies.get(asker) ?? [];
    const hasRoom =
      waiting.length > 0
        ? waiting.length + lines.length <= MAX_LINES_PER_ASKER
        : this.#replies.size < MAX_ASKERS;
    if (hasRoom && lines.length > 0) this.#replies.set(asker, [...waiting, ...lines]);
    this.#pump();
  }

  /** Only the latest on a subject is kept, so that one restless player cannot fill the backlog. */
  announce(lines: string[], subject?: string): void {
    this.#skipped += this.#news.add(lines, subject);
    this.#pump();
  }

  aside(lines: Line[], subject?: string): void {
    this.#asides.add(lines, subject);
    this.#pump();
  }

  /** There may be modes to send. */
  wake(): void {
    this.#pump();
  }

  /** Drops all that the game has yet to say, and counts its lines. */
  clear(): number {
    const dropped = [...this.#replies.values()].flat().length + this.#news.clear() + this.#asides.clear();
    this.#replies.clear();
    this.#skipped = 0;
    return dropped;
  }

  /** Waits until no reply is owed, or the time is up. */
  async answered(withinMs: number): Promise<void> {
    const deadlineMs = performance.now() + withinMs;
    while (this.#replies.size > 0 && !this.#isStopped && performance.now() < deadlineMs) await sleep(POLL_MS);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  #pump(): void {
    while (!this.#timer && !this.#isStopped) {
      const waitMs = this.#bucket?.waitMs() ?? 0;
      if (waitMs > 0) return this.#rest(waitMs);
      const next = this.#nextProtocol() ?? this.#nextOfGame();
      if (next === undefined) return;
      const line = spell(next);
      if (line === undefined) continue;
      this.#bucket?.spend(Math.max(1, Buffer.byteLength(line) / BYTES_PER_LINE));
      this.#options.write(line);
    }
  }

  #rest(waitMs: number): void {
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#pump();
    }, waitMs);
  }

  #nextProtocol(): string | undefined {
    const [line] = this.#protocol;
    if (line) this.#protocol.delete(line);
    return line;
  }

  #nextReply(): Line | undefined {
    const [first] = this.#replies;
    if (!first) return undefined;
    const [asker, [line, ...rest]] = first;
    this.#replies.delete(asker);
    if (rest.length > 0) this.#replies.set(asker, rest);
    return line;
  }

  #nextOfGame(): Line | undefined {
    const unasked = this.#repliesInARow >= MAX_REPLIES_IN_A_ROW ? this.#nextUnasked() : undefined;
    const reply = unasked === undefined ? this.#nextReply() : undefined;
    this.#repliesInARow = reply === undefined ? 0 : this.#repliesInARow + 1;
    return unasked ?? reply ?? this.#nextUnasked();
  }

  #nextUnasked(): Line | undefined {
    const talk = this.#modesInARow >= MAX_MODES_IN_A_ROW ? this.#nextTalk() : undefined;
    const modes = talk === undefined ? this.#options.nextModes?.() : undefined;
    this.#modesInARow = modes === undefined ? 0 : this.#modesInARow + 1;
    return talk ?? modes ?? this.#nextTalk();
  }

  #nextTalk(): Line | undefined {
    return this.#turn++ % 2 === 0
      ? (this.#nextNews() ?? this.#asides.nextLine())
      : (this.#asides.nextLine() ?? this.#nextNews());
  }

  /** The summary closes a backlog, or comes now and then if the flood goes on. */
  #nextNews(): Line | undefined {
    if (this.#skipped === 0) return this.#news.nextLine();
    if (!this.#news.isEmpty && this.#linesSinceSkipping++ < MAX_NEWS) return this.#news.nextLine();
    const summary = this.#options.summarise(this.#skipped);
    this.#skipped = this.#linesSinceSkipping = 0;
    return summary;
  }
}
