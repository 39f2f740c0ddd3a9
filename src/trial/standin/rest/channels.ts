import { ChannelType } from 'discord-api-types/v10';
import { Hono } from 'hono';
import * as z from 'zod';
import { refuse } from '../errors.ts';
import { readForm, text } from '../forms/form.ts';
import { changeThread, deleteChannel, startThread, threadsOf } from '../model/channels.ts';
import { channelPayload } from '../model/payloads.ts';
import { demand, may } from '../model/permissions.ts';
import type { ChannelRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Api, channelIn } from './call.ts';
import { messageIn } from './messages.ts';

const archiveMinutes = z.literal([60, 1440, 4320, 10_080]);

const newThreadForm = z.object({
  name: text(1, 100),
  auto_archive_duration: archiveMinutes.default(4320),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
});

const threadChangeForm = z
  .object({
    name: text(1, 100),
    auto_archive_duration: archiveMinutes,
    archived: z.boolean(),
    locked: z.boolean(),
  })
  .partial();

function editThread(state: State, channel: ChannelRecord, body: unknown): void {
  const { bot } = state.records;
  const thread = channel.thread ?? refuse('missingPermissions');
  const form = readForm(threadChangeForm, body);
  const { archived = thread.archived, locked = thread.locked } = form;
  if (thread.archived && archived) refuse('threadArchived');
  if (thread.locked && !may(bot, 'ManageThreads', channel)) refuse('threadLocked');
  if (locked !== thread.locked) demand(bot, 'ManageThreads', channel);
  channel.name = form.name ?? channel.name;
  const autoArchiveMinutes = form.auto_archive_duration ?? thread.autoArchiveMinutes;
  changeThread(state, channel, { archived, locked, autoArchiveMinutes });
}

export function channelRoutes(state: State): Hono<Api> {
  const { bot } = state.records;

  return new Hono<Api>()
    .basePath('/channels/:channel')
    .get('/', (c) => c.json(channelPayload(state, channelIn(state, c))))
    .patch('/', (c) => {
      const channel = channelIn(state, c);
      editThread(state, channel, c.var.body);
      return c.json(channelPayload(state, channel));
    })
    .delete('/', (c) => {
      const channel = channelIn(state, c);
      demand(bot, channel.thread ? 'ManageThreads' : 'ManageChannels', channel);
      deleteChannel(state, channel);
      return c.json(channelPayload(state, channel));
    })
    .on('POST', ['/threads', '/messages/:message/threads'], (c) => {
      const starter = c.req.param('message') ? messageIn(state, c) : undefined;
      const form = readForm(newThreadForm, c.var.body);
      const thread = startThread(state, channelIn(state, c), {
        id: starter?.id,
        name: form.name,
        private: !starter && form.type === ChannelType.PrivateThread,
        autoArchiveMinutes: form.auto_archive_duration,
      });
      return c.json(channelPayload(state, thread), 201);
    })
    .get('/threads/archived/public', (c) => {
      const archived = threadsOf(channelIn(state, c)).filter(
        ({ thread }) => thread?.archived && !thread.private,
      );
      const threads = archived.toReversed().map((thread) => channelPayload(state, thread));
      return c.json({ threads, members: [], has_more: false });
    })
    .put('/thread-members/:user', (c) => {
      const channel = channelIn(state, c);
      const thread = channel.thread ?? refuse('wrongChannelType');
      const userId = c.req.param('user').replace('@me', bot.id);
      if (thread.archived) refuse('threadArchived');
      if (!channel.guild.members.has(userId)) refuse('unknownMember');
      demand(bot, 'SendMessagesInThreads', channel);
      thread.memberIds.add(userId);
      return c.body(null, 204);
    });
}
