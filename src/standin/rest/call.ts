import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { refuse } from '../errors.ts';
import { readForm } from '../forms/form.ts';
import { type Draft, messageForm, type Upload } from '../forms/message.ts';
import { canSee } from '../model/permissions.ts';
import type { ChannelRecord, GuildRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';

export interface Api {
  Bindings: HttpBindings;
  Variables: { body: unknown; files: Upload[] };
}

/** A REST request, named as a fault's match and a log see it. */
export interface Call {
  method: string;
  /** Decoded, without `/api/v10`. */
  path: string;
  body: unknown;
}

/** Interaction endpoints are authorised by the token in their path, and are exempt from the global limit. */
export function usesInteractionToken({ path }: Call): boolean {
  return /^\/(interactions|webhooks)\//.test(path);
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    return refuse('invalidJson');
  }
}

export async function readBody({ req }: Context): Promise<Api['Variables']> {
  const type = req.header('content-type') ?? '';
  if (type.startsWith('application/json')) return { body: parseJson(await req.text()), files: [] };
  if (type.startsWith('application/x-www-form-urlencoded')) return { body: await req.parseBody(), files: [] };
  if (!type.startsWith('multipart/form-data')) return { body: undefined, files: [] };

  const { payload_json: json, ...parts } = await req.parseBody();
  const files = Object.values(parts)
    .filter((part) => part instanceof File)
    .map(async (file) => ({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) }));
  return { body: typeof json === 'string' ? parseJson(json) : {}, files: await Promise.all(files) };
}

export function draftIn(c: Context<Api>): Draft {
  return { ...readForm(messageForm, c.var.body), files: c.var.files };
}

/** The channel in the path, if the bot can see it. */
export function channelIn(state: State, c: Context<Api>): ChannelRecord {
  const channel = state.records.channels.get(c.req.param('channel') ?? '') ?? refuse('unknownChannel');
  return canSee(state.records.bot, channel) ? channel : refuse('missingAccess');
}

/** The server in the path, if the bot is in it. */
export function guildIn(state: State, c: Context<Api>): GuildRecord {
  const guild = state.records.guilds.get(c.req.param('guild') ?? '');
  return guild?.members.has(state.records.bot.id) ? guild : refuse('unknownGuild');
}
