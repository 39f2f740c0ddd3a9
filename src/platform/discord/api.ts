import { createHash } from 'node:crypto';
import {
  makeURLSearchParams,
  MessageFlags,
  REST,
  Routes,
  ThreadAutoArchiveDuration,
  type APIApplication,
  type APIChannel,
  type APIGatewayBotInfo,
  type APIGuild,
  type APIGuildMember,
  type APIMessage,
  type APIUser,
  type RESTAPIPartialCurrentUserGuild,
  type RESTPutAPIApplicationCommandsJSONBody,
  type RouteLike,
} from 'discord.js';
import { Problem } from '../../runtime/problem.ts';
import type { Config, DiscordConfig } from '../config/config.ts';
import type { Card } from './card.ts';
import { exposingEditCap } from './edit-cap.ts';
import { PacedRest } from './paced-rest.ts';
import { drawingLast, redrawing, type Draw } from './redrawing.ts';

export const PAGE_OF_MESSAGES = 100;

/** discord.js keeps a queue for every interaction's token until it is swept away. */
export const SWEEP_MS = 60_000;
const NONCE_LENGTH = 25;

/** Where a message is. */
export interface Post {
  channelId: string;
  messageId: string;
}

/** The requests that the bot makes, typed. discord.js queues them by rate limit. */
export class DiscordApi {
  readonly #rest: REST;
  /** Replies to interactions are exempt from Discord's global limit, so they do not queue with the rest. */
  readonly #replies: REST;
  #self: APIUser | undefined;
  #applicationId: string | undefined;

  constructor({ token, apiUrl }: DiscordConfig) {
    const makeRequest = drawingLast(exposingEditCap);
    this.#rest = new PacedRest({ api: apiUrl, makeRequest }).setToken(token);
    this.#replies = new REST({
      api: apiUrl,
      makeRequest,
      globalRequestsPerSecond: Infinity,
      handlerSweepInterval: SWEEP_MS,
    });
  }

  async application(): Promise<APIApplication> {
    const application = await this.#get<APIApplication>(Routes.currentApplication());
    this.#applicationId = application.id;
    return application;
  }

  async self(): Promise<APIUser> {
    this.#self ??= await this.#get<APIUser>(Routes.user());
    return this.#self;
  }

  gateway(): Promise<APIGatewayBotInfo> {
    return this.#get(Routes.gatewayBot());
  }

  /** The first 200. */
  guilds(): Promise<RESTAPIPartialCurrentUserGuild[]> {
    return this.#get(Routes.userGuilds());
  }

  guild(guildId: string): Promise<APIGuild> {
    return this.#get(Routes.guild(guildId));
  }

  member(guildId: string, userId: string): Promise<APIGuildMember> {
    return this.#get(Routes.guildMember(guildId, userId));
  }

  async giveRole(guildId: string, userId: string, roleId: string): Promise<void> {
    await this.#rest.put(Routes.guildMemberRole(guildId, userId, roleId));
  }

  async takeRole(guildId: string, userId: string, roleId: string): Promise<void> {
    await this.#rest.delete(Routes.guildMemberRole(guildId, userId, roleId));
  }

  channel(channelId: string): Promise<APIChannel> {
    return this.#get(Routes.channel(channelId));
  }

  /** Newest first. */
  messages(channelId: string, before?: string): Promise<APIMessage[]> {
    return this.#get(Routes.channelMessages(channelId), { limit: PAGE_OF_MESSAGES, before });
  }

  async setCommands(body: RESTPutAPIApplicationCommandsJSONBody): Promise<void> {
    await this.#rest.put(Routes.applicationCommands(await this.#ownId()), { body });
  }

  /** For a few minutes, Discord answers a repeated nonce with the first message and sends no second. */
  async send(channelId: string, card: Card, nonce: string): Promise<Post> {
    const body = { ...card, nonce, enforce_nonce: true };
    const message = await this.#post<APIMessage>(Routes.channelMessages(channelId), body);
    return { channelId, messageId: message.id };
  }

  async edit({ channelId, messageId }: Post, body: Partial<Card>): Promise<void> {
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), { body });
  }

  async redraw({ channelId, messageId }: Post, draw: Draw): Promise<void> {
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), redrawing(messageId, draw));
  }

  async delete({ channelId, messageId }: Post): Promise<void> {
    await this.#rest.delete(Routes.channelMessage(channelId, messageId));
  }

  /** A private message can be reached only through the token of an interaction, for 15 minutes. */
  async editReply(token: string, { files, ...body }: Partial<Card>): Promise<void> {
    await this.#replies.patch(await this.#reply(token), { body, files, auth: false });
  }

  /** `post` is the message that the token reaches. */
  async redrawReply(token: string, { messageId }: Post, draw: Draw): Promise<void> {
    await this.#replies.patch(await this.#reply(token), { ...redrawing(messageId, draw), auth: false });
  }

  async deleteReply(token: string): Promise<void> {
    await this.#replies.delete(await this.#reply(token), { auth: false });
  }

  async followUp(token: string, card: Card): Promise<void> {
    const id = await this.#ownId();
    await this.#replies.post(Routes.webhook(id, token), {
      body: { ...card, flags: MessageFlags.Ephemeral },
      auth: false,
    });
  }

  /** The thread takes the id of its message, and a message has one thread at most. */
  async startThread({ channelId, messageId }: Post, name: string): Promise<void> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await this.#post(Routes.threads(channelId, messageId), body);
  }

  async unarchive(threadId: string): Promise<void> {
    await this.#rest.patch(Routes.channel(threadId), { body: { archived: false } });
  }

  async directChannel(userId: string): Promise<string> {
    const channel = await this.#post<APIChannel>(Routes.userChannels(), { recipient_id: userId });
    return channel.id;
  }

  async #reply(token: string): Promise<RouteLike> {
    return Routes.webhookMessage(await this.#ownId(), token);
  }

  async #ownId(): Promise<string> {
    return this.#applicationId ?? (await this.application()).id;
  }

  async #get<T>(route: RouteLike, query: object = {}): Promise<T> {
    return (await this.#rest.get(route, { query: makeURLSearchParams(query) })) as T;
  }

  async #post<T>(route: RouteLike, body: object): Promise<T> {
    return (await this.#rest.post(route, { body })) as T;
  }
}

/** The same for the same name, in any process. */
export function nonceOf(name: string): string {
  return createHash('sha256').update(name).digest('base64url').slice(0, NONCE_LENGTH);
}

export function discordConfigOf({ discord }: Config): DiscordConfig {
  if (!discord) throw new Problem('Set DISCORD_TOKEN to use Discord.');
  return discord;
}
