import { ComponentType } from 'discord-api-types/v10';
import type { Row, Select } from '../forms/components.ts';
import { type Embed, textsOf } from '../forms/embeds.ts';
import { attachmentPayload } from '../model/attachments.ts';
import { deleteMessage } from '../model/messages.ts';
import type { Attachment, MessageRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { fits, waitUntil } from './waiting.ts';

export type MessageMatch = string | RegExp | ((message: Message) => unknown);

export interface ButtonView {
  label: string;
  emoji?: string;
  customId?: string;
  url?: string;
  style: number;
  disabled: boolean;
}

export type SelectView = Select & { customId: string; disabled: boolean };

/** A message as a member sees it. It is live: every read shows the latest edit. */
export class Message {
  readonly id: string;
  readonly #state: State;
  readonly #record: MessageRecord;

  constructor(state: State, record: MessageRecord) {
    this.id = record.id;
    this.#state = state;
    this.#record = record;
  }

  get record(): MessageRecord {
    return this.#record;
  }

  get content(): string {
    return this.#record.content;
  }

  get embeds(): Embed[] {
    return this.#record.embeds;
  }

  get components(): Row[] {
    return this.#record.components;
  }

  /** The content and every embed's words, a line for each. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(textsOf)].filter(Boolean).join('\n');
  }

  get ephemeral(): boolean {
    return this.#record.viewer !== undefined;
  }

  get deleted(): boolean {
    return this.#record.deleted;
  }

  get edits(): number {
    return this.#record.edits;
  }

  get pinned(): boolean {
    return this.#record.pinnedMs !== undefined;
  }

  get pinged(): string[] {
    return this.#record.pinged;
  }

  get reactions(): string[] {
    return [...this.#record.reactions];
  }

  get attachments(): (Attachment & { url: string })[] {
    return this.#record.attachments.map((attachment) => attachmentPayload(this.#state, attachment));
  }

  get buttons(): ButtonView[] {
    return this.components
      .flatMap((row) => row.components)
      .filter((component) => component.type === ComponentType.Button)
      .map(({ label, emoji, custom_id, url, style, disabled }) => ({
        label: label ?? '',
        emoji: emoji?.name ?? undefined,
        customId: custom_id,
        url,
        style,
        disabled: disabled ?? false,
      }));
  }

  get selects(): SelectView[] {
    return this.components
      .flatMap((row) => row.components)
      .filter((component) => component.type !== ComponentType.Button)
      .map((select) => ({ ...select, customId: select.custom_id, disabled: select.disabled ?? false }));
  }

  /** Finds a button by its label, emoji or custom id, or else by a part of its label. */
  button(name: string | RegExp): ButtonView | undefined {
    const { buttons } = this;
    return (
      buttons.find(({ label, emoji, customId }) => [label, emoji, customId].some((text) => text === name)) ??
      buttons.find(({ label }) => fits(label, name))
    );
  }

  matches(match: MessageMatch): boolean {
    return (
      !this.#record.loading && Boolean(typeof match === 'function' ? match(this) : fits(this.text, match))
    );
  }

  until(match: MessageMatch): Promise<this> {
    return waitUntil(
      this.#state,
      () => this.matches(match) && this,
      () => `The message never matched ${String(match)}:\n${this.toString()}`,
    );
  }

  /** Deletes it, as a moderator would. */
  delete(): void {
    deleteMessage(this.#state, this.#record);
  }

  toString(): string {
    const controls = [
      ...this.buttons.map(
        ({ emoji = '', label, disabled }) => `[${emoji}${label}${disabled ? ' (off)' : ''}]`,
      ),
      ...this.selects.map(({ placeholder, customId }) => `[${placeholder ?? customId} ▾]`),
    ];
    return `${this.#record.author.name}${this.deleted ? ' (deleted)' : ''}: ${this.text} ${controls.join(' ')}`;
  }
}
