import { InteractionResponseType as Type } from 'discord-api-types/v10';
import type { Reason } from '../errors.ts';
import type { Choice } from '../forms/commands.ts';
import { type Field, fieldIn, type ModalPart } from '../forms/modal.ts';
import { ACKNOWLEDGE_WITHIN_MS, expire, openInteraction, type Opening } from '../model/interactions.ts';
import type { InteractionRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { Channel } from './channel.ts';
import type { Message, MessageMatch } from './message.ts';
import { waitUntil } from './waiting.ts';

export interface Modal {
  title: string;
  customId: string;
  parts: ModalPart[];
  fields: Field[];
  openedBy: InteractionRecord;
}

/** What came of an interaction. Like a message, it is live. */
export class Outcome {
  readonly ackMs: number;
  readonly #state: State;
  readonly #interaction: InteractionRecord;

  /** Sends an interaction to the bot, and waits as long as Discord would for its acknowledgement. */
  static async of(state: State, opening: Opening): Promise<Outcome> {
    const startMs = performance.now();
    const interaction = openInteraction(state, opening);
    const giveUp = (): Reason => {
      expire(state, interaction);
      return (say) => say('noResponse');
    };
    await waitUntil(state, () => interaction.response, giveUp, ACKNOWLEDGE_WITHIN_MS);
    const outcome = new Outcome(state, interaction, performance.now() - startMs);
    const { original } = interaction;
    await waitUntil(
      state,
      () => !original?.loading || original.deleted,
      () => (say) => say('noReply'),
    );
    return outcome;
  }

  constructor(state: State, interaction: InteractionRecord, ackMs: number) {
    this.#state = state;
    this.#interaction = interaction;
    this.ackMs = ackMs;
  }

  get kind(): 'reply' | 'update' | 'modal' {
    const type = this.#interaction.response?.type;
    if (type === Type.Modal) return 'modal';
    return type === Type.UpdateMessage || type === Type.DeferredMessageUpdate ? 'update' : 'reply';
  }

  get modal(): Modal | undefined {
    const { response } = this.#interaction;
    if (response?.type !== Type.Modal) return undefined;
    const { title, custom_id: customId, components: parts } = response.data;
    return {
      title,
      customId,
      parts,
      fields: parts.flatMap((part) => fieldIn(part) ?? []),
      openedBy: this.#interaction,
    };
  }

  get suggestions(): Choice[] {
    const { response } = this.#interaction;
    return response?.type === Type.ApplicationCommandAutocompleteResult ? response.data.choices : [];
  }

  /** The messages that it has sent so far. */
  get messages(): Message[] {
    return this.#written.filter(({ record }) => record !== this.#interaction.source);
  }

  get reply(): Message | undefined {
    return this.messages.find(({ deleted }) => !deleted) ?? this.messages[0];
  }

  /** Waits for a reply, a follow-up, or else an edit of the pressed message. */
  answer(match: MessageMatch = ''): Promise<Message> {
    const fits = (message: Message): boolean => message.matches(match);
    return waitUntil(
      this.#state,
      () => this.messages.findLast(fits) ?? this.#written.find(fits),
      () => `No answer matched ${String(match)}:\n${this.#written.join('\n\n')}`,
    );
  }

  get #written(): Message[] {
    const channel = new Channel(this.#state, this.#interaction.channel);
    return [...this.#interaction.written].map((message) => channel.show(message));
  }
}
