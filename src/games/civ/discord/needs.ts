/** What the bot asks of a server. It imports nothing, so that reading it does not load discord.js. */

const TO_POST = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'ReadMessageHistory'] as const;

/** By what a channel is used for. History is read to find a message whose id a crash has lost. */
export const CHANNEL_NEEDS = {
  gathering: TO_POST,
  history: [...TO_POST, 'CreatePublicThreads', 'SendMessagesInThreads'],
  leaderboard: TO_POST,
  log: TO_POST,
} as const;

export type ChannelPurpose = keyof typeof CHANNEL_NEEDS;

/** Manage Threads is needed only to update a card in a thread that a moderator has locked. */
export const OPTIONAL_PERMISSIONS = ['ManageThreads'] as const;

export type Permission = (typeof CHANNEL_NEEDS.history | typeof OPTIONAL_PERMISSIONS)[number];
