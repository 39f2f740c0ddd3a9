import type { ChatInputCommandInteraction } from 'discord.js';
import type { Exchange } from '../gateway/exchange.ts';

export interface Command<Interaction = ChatInputCommandInteraction> {
  replyStyle: 'private' | 'public';
  handle: (exchange: Exchange, interaction: Interaction) => Promise<void>;
}

/** By the whole English name, as in `game finish`. */
export type Commands<Interaction = ChatInputCommandInteraction> = Record<string, Command<Interaction>>;
