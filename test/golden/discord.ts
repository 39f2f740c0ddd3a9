/** Puts the recorded servers back into the stand-in, under the ids and tokens that the backup refers to. */
import { addChannel, startThread } from '../../src/trial/standin/model/channels.ts';
import { addMessage } from '../../src/trial/standin/model/messages.ts';
import { startDiscord } from '../support/discord.ts';
import { ON_DISCORD, RECORDED_MS } from './files.ts';

export async function startRecordedDiscord(recordedMs = RECORDED_MS, guilds = ON_DISCORD.guilds) {
  const behindMs = Date.now() - recordedMs;
  const discord = await startDiscord({ now: () => Date.now() - behindMs });
  for (const guild of guilds) putGuild(discord, guild);
  return discord;
}

export function putGuild(discord, { roles, members, channels, ...founding }) {
  const guild = discord.createGuild(founding);
  for (const role of roles) guild.record.roles.set(role.id, { ...role, permissions: 0n, mentionable: true });
  for (const { id, name, roleIds } of members)
    guild.join(name, { id, roles: roleIds.map((roleId) => ({ id: roleId })) });
  for (const channel of channels) putChannel(discord.state, guild.record, channel);
  return guild;
}

function putChannel(state, guild, { id, name, parentId, messages }) {
  const parent = guild.channels.get(parentId);
  const channel = parent
    ? startThread(state, parent, { id, name, private: false, autoArchiveMinutes: 10_080 })
    : addChannel(state, guild, { id, name });
  for (const message of messages) putMessage(state, channel, message);
}

function putMessage(state, channel, { id, createdMs, viewerId, interaction, ...body }) {
  const { bot, users, interactions } = state.records;
  const answers = interaction && { ...interaction, user: users.get(interaction.userId) };
  const origin = { id, createdMs, channel, author: bot, viewer: users.get(viewerId), answers };
  const original = addMessage(state, origin, body);
  if (!interaction) return;
  const answered = { ...interaction, channel, createdMs, response: {}, original, written: new Set() };
  interactions.set(interaction.token, answered);
}
