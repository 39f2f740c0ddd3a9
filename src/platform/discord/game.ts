import type {
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ClientEvents,
  GatewayIntentsString,
  PermissionsString,
  RepliableInteraction,
  RESTPostAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Service } from '../../runtime/service.ts';
import type { App } from '../app.ts';
import type { Locale } from '../wording/index.ts';
import type { DiscordApi } from './api.ts';
import type { Form } from './card.ts';
import type { ReplyStyle, Reply } from './reply.ts';

export interface DiscordContext {
  app: App;
  api: DiscordApi;
}

/** Those that the bot's owner has to turn on in the developer portal. */
export type PrivilegedIntent = 'MessageContent' | 'GuildMembers' | 'GuildPresences';

/** The bot's connection as it is at each moment, through any number of logins. */
export interface DiscordConnection extends Readonly<DiscordContext> {
  /** Whether a server's events are reaching this process. */
  hears(guildId: string): boolean;
  hasIntent(intent: PrivilegedIntent): boolean;
}

/** A game's part of the one bot that all games share. */
export interface DiscordGame {
  /** What operators are told it is, such as "the league". */
  title: string;
  commands: RESTPostAPIApplicationCommandsJSONBody[];
  /** The names of its buttons, lists and forms. A custom id is such a name, with any arguments after colons. */
  controls?: readonly string[];
  intents?: Exclude<GatewayIntentsString, PrivilegedIntent>[];
  /** Each with what happens while it is off, to end the sentence "The intent is off, so…". */
  privilegedIntents?: Partial<Record<PrivilegedIntent, string>>;
  /** The invite link asks for these, and `troupe doctor` misses them. */
  permissions?: readonly PermissionsString[];
  /** The invite link asks for these too. */
  optionalPermissions?: readonly PermissionsString[];

  /** What the game does unprompted. It starts before the first login, and so before any event. */
  start?(connection: DiscordConnection): Service;
  /** Gets only the game's own commands and controls. Nothing, for one that it no longer has. */
  route(interaction: RepliableInteraction, context: DiscordContext): Route | undefined;
  /** Suggestions cannot be deferred, so they cannot wait for Redis. */
  suggest?(interaction: AutocompleteInteraction): ApplicationCommandOptionChoiceData[];
  /** The language that a server has chosen, for an interaction that no game takes. */
  languageOf?(guildId: string, context: DiscordContext): Promise<Locale | undefined>;
  /** By discord.js's names. A failure is logged, and a stopping process gives the work a moment to end. */
  events?: {
    [Name in keyof ClientEvents]?: (context: DiscordContext, ...args: ClientEvents[Name]) => unknown;
  };
}

/** What to do with an interaction. It is chosen at once, so that the interaction is acknowledged in time. */
export interface Route {
  replyStyle: ReplyStyle;
  /** Opens in place of the acknowledgement, unless `run` fails promptly. */
  form?: Form;
  run(reply: Reply): Promise<unknown>;
  /** Tells the caller of an error of `run` that the game expects, and throws any other on. */
  explain?(error: unknown, reply: Reply): Promise<void>;
  /**
   * Draws the pressed message as it now is, if the game can: after an `inPlace` press that went through, and
   * after any choice from a list. It is not called if `run` or `explain` has changed that message.
   */
  redraw?(reply: Reply): Promise<void>;
}
