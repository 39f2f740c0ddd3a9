import { type Context, Hono } from 'hono';
import { refuse } from '../errors.ts';
import { commandsForm } from '../forms/commands.ts';
import { readForm } from '../forms/form.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { applicationPayload } from '../model/payloads.ts';
import type { CommandRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Api, guildIn } from './call.ts';

const commandPaths = [
  '/applications/:application/commands',
  '/applications/:application/guilds/:guild/commands',
];

/** What a bot asks about itself: where to connect, its settings and its commands. */
export function applicationRoutes(state: State, gateway: Gateway, shards: number): Hono<Api> {
  const { records } = state;

  function scopeIn(c: Context<Api>): { commands: CommandRecord[] } {
    if (c.req.param('application') !== records.bot.id) refuse('missingAccess');
    return c.req.param('guild') ? guildIn(state, c) : records;
  }

  function listCommands(c: Context<Api>): Response {
    const owner = { application_id: records.bot.id, guild_id: c.req.param('guild'), version: '1' };
    return c.json(
      scopeIn(c).commands.map((command) => ({ default_member_permissions: null, ...command, ...owner })),
    );
  }

  return new Hono<Api>()
    .get('/gateway/bot', (c) =>
      c.json({ url: gateway.url, shards, session_start_limit: gateway.allowance.limit }),
    )
    .on('GET', ['/applications/@me', '/oauth2/applications/@me'], (c) => c.json(applicationPayload(state)))
    .on('GET', commandPaths, listCommands)
    .on('PUT', commandPaths, (c) => {
      const scope = scopeIn(c);
      scope.commands = readForm(commandsForm, c.var.body).map((form) => {
        const earlier = scope.commands.find(({ name, type }) => name === form.name && type === form.type);
        return { ...form, id: earlier?.id ?? state.snowflake() };
      });
      state.changed();
      return listCommands(c);
    });
}
