import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { refuse } from '../errors.ts';
import { readForm } from '../forms/form.ts';
import { channelPayload, guildPayload, memberPayload, rolePayload, userPayload } from '../model/payloads.ts';
import type { ChannelRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Api, guildIn } from './call.ts';

const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(1),
  after: z.coerce.bigint().default(0n),
});

const searchQuery = pageQuery.extend({ query: z.string().min(1).max(100) });

export function guildRoutes(state: State): Hono<Api> {
  function channels(c: Context<Api>, wanted: (channel: ChannelRecord) => boolean): object[] {
    return [...guildIn(state, c).channels.values()]
      .filter(wanted)
      .map((channel) => channelPayload(state, channel));
  }

  return new Hono<Api>()
    .get('/users/:user', (c) =>
      c.json(userPayload(state.records.users.get(c.req.param('user')) ?? refuse('unknownUser'))),
    )
    .basePath('/guilds/:guild')
    .get('/', (c) => c.json(guildPayload(guildIn(state, c))))
    .get('/channels', (c) => c.json(channels(c, ({ thread }) => !thread)))
    .get('/threads/active', (c) =>
      c.json({ threads: channels(c, ({ thread }) => thread?.archived === false), members: [] }),
    )
    .get('/roles', (c) => c.json([...guildIn(state, c).roles.values()].map(rolePayload)))
    .get('/roles/:role', (c) =>
      c.json(rolePayload(guildIn(state, c).roles.get(c.req.param('role')) ?? refuse('unknownRole'))),
    )
    .get('/members', (c) => {
      if (!state.privilegedIntents.has('GuildMembers')) refuse('missingAccess');
      const { limit, after } = readForm(pageQuery, c.req.query());
      const members = [...guildIn(state, c).members.values()]
        .filter(({ user }) => BigInt(user.id) > after)
        .sort((a, b) => Number(BigInt(a.user.id) - BigInt(b.user.id)));
      return c.json(members.slice(0, limit).map(memberPayload));
    })
    .get('/members/search', (c) => {
      const { query, limit } = readForm(searchQuery, c.req.query());
      const found = [...guildIn(state, c).members.values()].filter(({ user }) =>
        user.name.toLowerCase().startsWith(query.toLowerCase()),
      );
      return c.json(found.slice(0, limit).map(memberPayload));
    })
    .get('/members/:user', (c) =>
      c.json(memberPayload(guildIn(state, c).members.get(c.req.param('user')) ?? refuse('unknownMember'))),
    );
}
