import { announceChannel, changeThread, deleteChannel, threadsOf } from '../model/channels.ts';
import { bitsOf, type Permission } from '../model/permissions.ts';
import type { ChannelRecord, MessageRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { Message, type MessageMatch } from './message.ts';
import { fits, waitUntil } from './waiting.ts';

/** A text channel or a thread, and what a server's administrator can do to it. */
export class Channel {
  readonly id: string;
  readonly #state: State;
  readonly #record: ChannelRecord;

  constructor(state: State, record: ChannelRecord) {
    this.id = record.id;
    this.#state = state;
    this.#record = record;
  }

  get record(): ChannelRecord {
    return this.#record;
  }

  get name(): string {
    return this.#record.name;
  }

  get archived(): boolean {
    return this.#record.thread?.archived ?? false;
  }

  get locked(): boolean {
    return this.#record.thread?.locked ?? false;
  }

  get deleted(): boolean {
    return this.#record.deleted;
  }

  get threads(): Channel[] {
    return threadsOf(this.#record).map((thread) => new Channel(this.#state, thread));
  }

  /** The messages that everyone sees, oldest first. */
  get messages(): Message[] {
    return this.messagesFor(undefined);
  }

  messagesFor(userId: string | undefined): Message[] {
    return [...this.#record.messages.values()]
      .filter(({ viewer }) => !viewer || viewer.id === userId)
      .map((message) => this.show(message));
  }

  show(message: MessageRecord): Message {
    return new Message(this.#state, message);
  }

  /** The newest public message that matches, now or soon. */
  waitFor(match: MessageMatch): Promise<Message> {
    return waitUntil(
      this.#state,
      () => this.messages.findLast((message) => message.matches(match)),
      () => `No message in #${this.name} matched ${String(match)}:\n${this.messages.join('\n\n')}`,
    );
  }

  waitForThread(name: string | RegExp = ''): Promise<Channel> {
    return waitUntil(
      this.#state,
      () => this.threads.findLast((thread) => fits(thread.name, name)),
      () =>
        `No thread in #${this.name} matched ${String(name)}: ${this.threads.map(({ name }) => name).join(', ')}`,
    );
  }

  denyBot(...permissions: Permission[]): void {
    this.#changeDenied((denied) => denied | bitsOf(permissions));
  }

  /** Takes a denial back. */
  allowBot(...permissions: Permission[]): void {
    this.#changeDenied((denied) => denied & ~bitsOf(permissions));
  }

  archive(): void {
    changeThread(this.#state, this.#record, { archived: true });
  }

  lock(): void {
    changeThread(this.#state, this.#record, { archived: true, locked: true });
  }

  delete(): void {
    deleteChannel(this.#state, this.#record);
  }

  #changeDenied(change: (denied: bigint) => bigint): void {
    const channel = this.#record.thread?.parent ?? this.#record;
    const { id } = this.#state.records.bot;
    channel.denied.set(id, change(channel.denied.get(id) ?? 0n));
    announceChannel(this.#state, 'UPDATE', channel);
  }
}
