import type { RepliableInteraction } from 'discord.js';
import type { Locale } from '../wording/index.ts';
import type { DiscordApi, Post } from './api.ts';
import { textCard, type Card } from './card.ts';
import type { Draw } from './redrawing.ts';
import { botWords, localeOf } from './words.ts';

/** How an interaction is acknowledged, which fixes where its answer can go. */
export type ReplyStyle =
  /** With a new message that only the caller sees. */
  | 'private'
  /** With a new message that the whole channel sees. */
  | 'public'
  /** Silently: the pressed message stays, and a refusal comes beside it in private. */
  | 'inPlace'
  /** Silently: the pressed message is a private question, and any answer takes its place. */
  | 'replacing';

/** What the caller of one interaction is shown. */
export class Reply {
  readonly style: ReplyStyle;
  /** That of the caller's Discord, unless a game sets another. */
  locale: Locale;
  /** Whether the pressed message has been edited or deleted through this reply. */
  hasChangedPressed = false;
  readonly #api: DiscordApi;
  readonly #pressed: Post | undefined;
  readonly #token: string;
  /** Answers go out in order, so that a word of patience cannot overwrite the answer itself. */
  #answered: Promise<void> | undefined;

  constructor(api: DiscordApi, interaction: RepliableInteraction, style: ReplyStyle) {
    this.style = style;
    this.locale = localeOf(interaction.locale);
    this.#api = api;
    this.#token = interaction.token;
    const message = interaction.isCommand() ? null : interaction.message;
    this.#pressed = message ? { channelId: message.channelId, messageId: message.id } : undefined;
  }

  /** Fills in the reply, or changes the pressed message. */
  show(card: Partial<Card>): Promise<void> {
    this.hasChangedPressed ||= this.#isSilent;
    return this.#inOrder(() => this.#api.editReply(this.#token, card));
  }

  /** Changes the pressed message, whatever the style. Only a silent style escapes Discord's global limit. */
  async editPressed(card: Partial<Card>): Promise<void> {
    if (this.#isSilent) return this.show(card);
    this.hasChangedPressed = true;
    if (this.#pressed) await this.#api.edit(this.#pressed, card);
  }

  /** As `editPressed`, for a message that others redraw too. */
  async redrawPressed(draw: Draw): Promise<void> {
    const pressed = this.#pressed;
    if (!pressed) return;
    const drawAndNote: Draw = async () => {
      const card = await draw();
      this.hasChangedPressed = true;
      return card;
    };
    if (!this.#isSilent) return this.#api.redraw(pressed, drawAndNote);
    return this.#inOrder(() => this.#api.redrawReply(this.#token, pressed, drawAndNote));
  }

  dismiss(): Promise<void> {
    this.hasChangedPressed ||= this.#isSilent;
    return this.#inOrder(() => this.#api.deleteReply(this.#token));
  }

  /** Says something to the caller alone, whatever the style. */
  async tell(said: string | Card): Promise<void> {
    const card = typeof said === 'string' ? textCard(said) : said;
    if (this.style === 'private' || this.style === 'replacing') return this.show(card);
    if (this.style === 'public') await this.dismiss();
    return this.#inOrder(() => this.#api.followUp(this.#token, card));
  }

  /** Keeps people from pressing again, and so undoing a toggle, while Redis is slow. */
  async askForPatience(): Promise<void> {
    if (this.#answered) return;
    const text = botWords[this.locale]('slow');
    await (this.style === 'inPlace' ? this.tell(text) : this.show(textCard(text)));
  }

  get #isSilent(): boolean {
    return this.style === 'inPlace' || this.style === 'replacing';
  }

  #inOrder(send: () => Promise<void>): Promise<void> {
    this.#answered = this.#answered?.then(send, send) ?? send();
    return this.#answered;
  }
}
