import {
  ApplicationCommandType as CommandType,
  ComponentType,
  GatewayIntentBits,
  InteractionType,
} from 'discord-api-types/v10';
import { prevent } from '../errors.ts';
import type { Choice } from '../forms/commands.ts';
import { lengthOf } from '../forms/form.ts';
import { MAX_CONTENT_LENGTH, type Upload } from '../forms/message.ts';
import { reopen } from '../model/channels.ts';
import type { Opening } from '../model/interactions.ts';
import { sendMessage } from '../model/messages.ts';
import { memberPayload } from '../model/payloads.ts';
import { canSee } from '../model/permissions.ts';
import type { ChannelRecord, MemberRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import type { Channel } from './channel.ts';
import {
  commandData,
  commandsFor,
  findCommand,
  findOption,
  fullName,
  type Runnable,
  type Values,
} from './commands.ts';
import { type Answers, isChosen, modalData, offers, selectedValues } from './inputs.ts';
import type { Message, SelectView } from './message.ts';
import { type Modal, Outcome } from './outcome.ts';
import { Resolver, textOf, type Value } from './resolver.ts';
import { waitUntil } from './waiting.ts';

export function announceMember(state: State, verb: 'ADD' | 'UPDATE' | 'REMOVE', member: MemberRecord): void {
  const { guild } = member;
  const data = { ...memberPayload(member), guild_id: guild.id };
  state.dispatch({ name: `GUILD_MEMBER_${verb}`, guild, intent: GatewayIntentBits.GuildMembers, data });
}

/** A made-up member of a server, who can do what Discord's client would let them. */
export class Member {
  readonly id: string;
  readonly name: string;
  readonly #state: State;
  readonly #record: MemberRecord;

  constructor(state: State, record: MemberRecord) {
    this.id = record.user.id;
    this.name = record.user.name;
    this.#state = state;
    this.#record = record;
  }

  get record(): MemberRecord {
    return this.#record;
  }

  /** The text of each direct message from the bot. */
  get directMessages(): string[] {
    return this.#record.user.directMessages ?? [];
  }

  /** The public messages, and the private replies to this member. */
  sees(channel: Channel): Message[] {
    return canSee(this.#record.user, channel.record) ? channel.messagesFor(this.id) : [];
  }

  commandsIn(channel: Channel, type = CommandType.ChatInput): Runnable[] {
    return commandsFor(this.#state, this.#record.user, channel.record, type);
  }

  post(channel: Channel, content: string, { files }: { files?: Upload[] } = {}): Message {
    if (lengthOf(content) > MAX_CONTENT_LENGTH)
      prevent((say) => say('tooLong', { max: String(MAX_CONTENT_LENGTH) }));
    this.#enter(channel.record);
    return channel.show(sendMessage(this.#state, this.#record.user, channel.record, { content, files }));
  }

  async run(channel: Channel, name: string, values: Values = {}): Promise<Outcome> {
    const { user } = this.#record;
    const runnable = findCommand(this.commandsIn(channel), user, name);
    const data = commandData(runnable, {
      values,
      locale: user.locale,
      resolver: this.#resolver(channel.record),
    });
    const commandName = fullName(runnable, user.locale);
    return this.#interact({
      type: InteractionType.ApplicationCommand,
      channel: channel.record,
      commandName,
      data,
    });
  }

  /** Runs a command from the context menu of a user. */
  async runOn(channel: Channel, commandName: string, target: { id: string }): Promise<Outcome> {
    const offered = this.commandsIn(channel, CommandType.User);
    const { id, name, type } = findCommand(offered, this.#record.user, commandName).command;
    const resolver = this.#resolver(channel.record);
    const data = { id, name, type, target_id: resolver.user(target), resolved: resolver.resolved };
    return this.#interact({
      type: InteractionType.ApplicationCommand,
      channel: channel.record,
      commandName,
      data,
    });
  }

  /** What the bot suggests while `text` is being typed into an option. */
  async suggest(
    channel: Channel,
    name: string,
    values: Values,
    optionName: string,
    text: string,
  ): Promise<Choice[]> {
    const { user } = this.#record;
    const runnable = findCommand(this.commandsIn(channel), user, name);
    const option = findOption(runnable, user.locale, optionName);
    if (!option.autocomplete) prevent(`${optionName} has no suggestions.`);
    const resolver = this.#resolver(channel.record);
    const data = commandData(runnable, { values, locale: user.locale, resolver, focus: { option, text } });
    const type = InteractionType.ApplicationCommandAutocomplete;
    return (await this.#interact({ type, channel: channel.record, data })).suggestions;
  }

  /** Presses a button, once the message has it and it is enabled. */
  async press(message: Message, name: string | RegExp): Promise<Outcome> {
    const customId = await this.#whenOffered(message, `button ${String(name)}`, () => {
      const button = message.button(name);
      return button && !button.disabled && button.customId;
    });
    return this.forge(message, customId);
  }

  /** Chooses from the menu with this placeholder, custom id or index, or else the first that has the choices. */
  async choose(message: Message, choices: Value | Value[], menu?: string | number): Promise<Outcome> {
    const picks = [choices].flat();
    const wanted = (select: SelectView, index: number): boolean =>
      !select.disabled &&
      offers(select, picks) &&
      !isChosen(select, picks, this.chosenIn(message, select.customId)) &&
      [undefined, index, select.customId, select.placeholder].includes(menu);
    const select = await this.#whenOffered(message, `menu with ${picks.map(textOf).join(', ')}`, () =>
      message.selects.find(wanted),
    );
    const resolver = this.#resolver(message.record.channel);
    const values = selectedValues(select, picks, resolver);
    const { type, customId } = select;
    const shown = (message.record.chosen ??= new Map()).set(`${this.id} in ${customId}`, values);
    const data = { component_type: type, custom_id: customId, values, resolved: resolver.resolved };
    return this.#use(message, data).catch((error: unknown) => {
      shown.delete(`${this.id} in ${customId}`);
      throw error;
    });
  }

  /** What this member's client still shows in a menu, and so would not send again. */
  chosenIn({ record }: Message, customId: string): string[] {
    return record.chosen?.get(`${this.id} in ${customId}`) ?? [];
  }

  /** Sends a press, or a choice of `values`, unchecked: what a stale or tampered client can do. */
  forge(message: Message, customId: string, values?: string[]): Promise<Outcome> {
    const type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.#use(message, { component_type: type, custom_id: customId, values });
  }

  async submit(modal: Modal | undefined, answers: Answers = {}): Promise<Outcome> {
    if (modal?.openedBy.member.user.id !== this.id) prevent(`${this.name} has no form open.`);
    const { channel, source } = modal.openedBy;
    const data = modalData(modal, answers, this.#resolver(channel));
    return this.#interact({ type: InteractionType.ModalSubmit, channel, source, data });
  }

  /** Consents on the OAuth2 screen, and returns the address that the browser is sent back to. */
  async authorize(url: string | URL): Promise<string> {
    const body = new URLSearchParams({ user: this.id });
    const response = await fetch(url, { method: 'POST', body, redirect: 'manual' });
    return response.headers.get('location') ?? prevent(await response.text());
  }

  grant(role: { id: string }): void {
    this.#record.roleIds.add(role.id);
    announceMember(this.#state, 'UPDATE', this.#record);
  }

  revoke(role: { id: string }): void {
    this.#record.roleIds.delete(role.id);
    announceMember(this.#state, 'UPDATE', this.#record);
  }

  leave(): void {
    this.#record.guild.members.delete(this.id);
    announceMember(this.#state, 'REMOVE', this.#record);
  }

  #resolver(channel: ChannelRecord): Resolver {
    return new Resolver(this.#state, this.#record.user, channel);
  }

  /** The client reopens an archived thread before it acts there. */
  #enter(channel: ChannelRecord): void {
    const { user, guild } = this.#record;
    if (channel.deleted || channel.guild !== guild || !canSee(user, channel)) {
      prevent(`${this.name} cannot see #${channel.name}.`);
    }
    reopen(this.#state, user, channel);
  }

  async #whenOffered<Found>(
    message: Message,
    what: string,
    find: () => Found | undefined | false,
  ): Promise<Found> {
    const { viewer = this } = message.record;
    if (viewer.id !== this.id) prevent(`That message is private to ${viewer.name}.`);
    const explain = (): string => `${this.name} found no enabled ${what} on:\n${message.toString()}`;
    if (message.deleted) prevent(explain());
    return waitUntil(this.#state, () => !message.deleted && find(), explain);
  }

  #use({ record: source }: Message, data: object): Promise<Outcome> {
    return this.#interact({ type: InteractionType.MessageComponent, channel: source.channel, source, data });
  }

  async #interact(opening: Omit<Opening, 'member'>): Promise<Outcome> {
    this.#enter(opening.channel);
    return Outcome.of(this.#state, { ...opening, member: this.#record });
  }
}
