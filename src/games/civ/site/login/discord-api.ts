/** The few things that the site asks Discord. Plain requests, so that a web process need not load discord.js. */
import * as z from 'zod';
import type { Person } from '../../../../../machines/civ/rules/authority.ts';
import type { DiscordConfig } from '../../../../platform/config/config.ts';
import { messageOf } from '../../../../runtime/problem.ts';
import { isSteamId } from '../../steam/lobby.ts';
import type { Identity } from './sessions.ts';

const TIMEOUT_MS = 3000;
const MAX_SEARCHED = 100;
const DISCORD_ID = /^\d{15,20}$/;
const ADMINISTRATOR = 1n << 3n;
const MANAGE_GUILD = 1n << 5n;

const application = z.object({ id: z.string() });
const grant = z.object({ access_token: z.string() });
const user = z.object({
  id: z.string(),
  username: z.string(),
  global_name: z.string().nullish(),
  bot: z.boolean().optional(),
});
const connections = z.array(z.object({ type: z.string(), id: z.string(), verified: z.boolean() }));
const member = z.object({ user, nick: z.string().nullish(), roles: z.array(z.string()) });
const guild = z.object({
  owner_id: z.string(),
  roles: z.array(z.object({ id: z.string(), permissions: z.string().regex(/^\d+$/) })),
});

export class DiscordError extends Error {
  override name = 'DiscordError';
  /** Absent when Discord did not answer. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** What someone is on one server. */
export interface Membership {
  name: string;
  roleIds: string[];
  isAdmin: boolean;
}

export interface Account extends Person {
  isBot: boolean;
}

export class DiscordApi {
  readonly #config: DiscordConfig;
  #clientId: string | undefined;

  constructor(config: DiscordConfig) {
    this.#config = config;
  }

  async authorizeUrl(redirectUri: string, state: string): Promise<string> {
    const query = new URLSearchParams({
      client_id: await this.#findClientId(),
      response_type: 'code',
      scope: 'identify connections',
      redirect_uri: redirectUri,
      state,
    });
    // The consent page lies beside the API, not in it.
    return `${this.#config.apiUrl.replace(/\/api$/, '')}/oauth2/authorize?${query.toString()}`;
  }

  /** Trades the code that a visitor came back with for who they are. The access token is not kept. */
  async identify(redirectUri: string, code: string): Promise<Identity> {
    const client = btoa(`${await this.#findClientId()}:${this.#config.clientSecret ?? ''}`);
    const form = new URLSearchParams({ grant_type: 'authorization_code', code, redirect_uri: redirectUri });
    const bearer = `Bearer ${(await this.#ask('/oauth2/token', grant, `Basic ${client}`, form)).access_token}`;
    const [me, linked] = await Promise.all([
      this.#ask('/users/@me', user, bearer),
      // A Steam id is a convenience, and never worth a failed login.
      this.#ask('/users/@me/connections', connections, bearer).catch(() => []),
    ]);
    const steamId = linked.find(
      ({ type, id, verified }) => type === 'steam' && verified && isSteamId(id),
    )?.id;
    return { userId: me.id, name: me.global_name ?? me.username, ...(steamId && { steamId }) };
  }

  /** Nothing if they are not on that server, or the bot no longer is. */
  async membership(guildId: string, userId: string): Promise<Membership | undefined> {
    try {
      const [found, server] = await Promise.all([
        this.#ask(`/guilds/${guildId}/members/${userId}`, member),
        this.#ask(`/guilds/${guildId}`, guild),
      ]);
      // The @everyone role has the server's id, and no member lists it.
      const held = server.roles.filter(({ id }) => id === guildId || found.roles.includes(id));
      const mayManage = held.some(
        (role) => (BigInt(role.permissions) & (ADMINISTRATOR | MANAGE_GUILD)) !== 0n,
      );
      return {
        name: nameOf(found),
        roleIds: held.map(({ id }) => id),
        isAdmin: mayManage || server.owner_id === userId,
      };
    } catch (error) {
      if (error instanceof DiscordError && (error.status === 403 || error.status === 404)) return undefined;
      throw error;
    }
  }

  /** The members with this id or, in any letter case, this name. A username is unique, so it settles a doubt. */
  async membersCalled(guildId: string, text: string): Promise<Account[]> {
    const wanted = text.toLowerCase();
    const query = new URLSearchParams({ query: text, limit: String(MAX_SEARCHED) });
    try {
      const found = DISCORD_ID.test(text)
        ? [await this.#ask(`/guilds/${guildId}/members/${text}`, member)]
        : await this.#ask(`/guilds/${guildId}/members/search?${query.toString()}`, z.array(member));
      const sure = found.filter(
        ({ user: { id, username } }) => id === text || username.toLowerCase() === wanted,
      );
      const meant = sure.length > 0 ? sure : found.filter((each) => nameOf(each).toLowerCase() === wanted);
      return meant.map((each) => ({ id: each.user.id, name: nameOf(each), isBot: each.user.bot ?? false }));
    } catch (error) {
      if (error instanceof DiscordError && error.status === 404) return [];
      throw error;
    }
  }

  async #findClientId(): Promise<string> {
    return (this.#clientId ??= (await this.#ask('/applications/@me', application)).id);
  }

  async #ask<T>(
    path: string,
    shape: z.ZodType<T>,
    authorization = `Bot ${this.#config.token}`,
    form?: URLSearchParams,
  ): Promise<T> {
    let status: number | undefined;
    try {
      const response = await fetch(`${this.#config.apiUrl}/v10${path}`, {
        ...(form && { method: 'POST', body: form }),
        headers: { authorization, 'user-agent': 'DiscordBot (troupe, 1)' },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      status = response.status;
      const body = await response.text();
      if (!response.ok) throw new Error(`status ${status}`);
      return shape.parse(JSON.parse(body));
    } catch (error) {
      throw new DiscordError(`Discord's ${path} failed: ${messageOf(error)}`, status);
    }
  }
}

function nameOf(found: z.infer<typeof member>): string {
  return found.nick ?? found.user.global_name ?? found.user.username;
}
