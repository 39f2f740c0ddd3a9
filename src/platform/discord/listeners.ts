import { Events, Guild, type Client } from 'discord.js';
import { messageOf } from '../../runtime/problem.ts';
import { discordConfigOf } from './api.ts';
import { isFailure } from './errors.ts';
import type { DiscordContext, DiscordGame } from './game.ts';
import { Router } from './router.ts';
import { isServed } from './servers.ts';

type Handler = (context: DiscordContext, ...args: never[]) => unknown;

/** Attaches the games' handlers to a client, and keeps track of the work that is still going on. */
export class Listeners {
  readonly pending = new Set<Promise<unknown>>();
  readonly #handlers: [event: string, handler: Handler][];

  constructor(games: DiscordGame[]) {
    const router = new Router(games);
    this.#handlers = [
      [Events.InteractionCreate, (context, interaction) => router.take(interaction, context)],
      ...games
        .flatMap(({ events = {} }) => Object.entries<Handler>(events))
        .map(([event, handler]): [string, Handler] => [event, whereServed(handler)]),
    ];
  }

  attach(client: Client, context: DiscordContext): void {
    const { log } = context.app;
    for (const [event, handler] of this.#handlers) {
      client.on(event, (...args) => this.#run(handler, context, args as never[]));
    }
    client.on(Events.Error, (error) => log.error(`discord.js failed: ${error.message}`));
    client.on(Events.ShardError, (error, shard) =>
      log.warn({ shard }, `Discord’s gateway: ${error.message}`),
    );
  }

  #run(handler: Handler, context: DiscordContext, args: never[]): void {
    const work: Promise<unknown> = (async () => handler(context, ...args))()
      .catch((error: unknown) => logFailure(context, error, args[0]))
      .finally(() => this.pending.delete(work));
    this.pending.add(work);
  }
}

function whereServed(handler: Handler): Handler {
  return (context, ...args) =>
    args.every((subject) => isServed(discordConfigOf(context.app.config), guildIdOf(subject))) &&
    handler(context, ...args);
}

function guildIdOf(
  subject?: Guild | { guildId?: string; guild?: Guild; message?: { guildId?: string } },
): string | undefined {
  if (subject instanceof Guild) return subject.id;
  return subject?.guildId ?? subject?.guild?.id ?? subject?.message?.guildId;
}

/** The error itself stays out of the log: it carries its request, and so an interaction's token. */
function logFailure({ app: { log } }: DiscordContext, error: unknown, subject?: { guildId?: string }): void {
  const guildId = subject?.guildId;
  const problem = `Could not answer on Discord: ${messageOf(error)}`;
  if (isFailure(error, 'tokenSpent', 'messageGone')) log.warn({ guildId }, problem);
  else log.error({ guildId, stack: error instanceof Error ? error.stack : undefined }, problem);
}
