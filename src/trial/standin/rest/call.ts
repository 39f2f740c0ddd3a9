import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { refuse } from '../errors.ts';
import { readForm } from '../forms/form.ts';
import { type Draft, messageForm, type Upload } from '../forms/message.ts';
import { canSee } from '../model/permissions.ts';
import type { ChannelRecord, GuildRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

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

/** A form's files, by the name of their field. */
export async function uploadsIn({ req }: Context): Promise<Record<string, Upload>> {
  const uploads: Record<string, Upload> = {};
  for (const [field, part] of Object.entries(await req.parseBody())) {
    if (part instanceof File)
      uploads[field] = { name: part.name, data: new Uint8Array(await part.arrayBuffer()) };
  }
  return uploads;
}

export async function readBody(c: Context): Promise<Api['Variables']> {
  const { req } = c;
  if (Number(req.header('content-length')) > MAX_REQUEST_BYTES) refuse('uploadTooLarge');
  const type = req.header('content-type') ?? '';
  if (type.startsWith('application/json')) return { body: parseJson(await req.text()), files: [] };
  if (type.startsWith('application/x-www-form-urlencoded')) return { body: await req.parseBody(), files: [] };
  if (!type.startsWith('multipart/form-data')) return { body: undefined, files: [] };

  const { payload_json: json } = await req.parseBody();
  return { body: typeof json === 'string' ? parseJson(json) : {}, files: Object.values(await uploadsIn(c)) };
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
