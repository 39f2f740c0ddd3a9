import { ApplicationCommandType, type Interaction, type RepliableInteraction } from 'discord.js';
import { Problem } from '../../runtime/problem.ts';
import { answer } from './answer.ts';
import { discordConfigOf } from './api.ts';
import type { DiscordContext, DiscordGame, Route } from './game.ts';
import { isServed } from './servers.ts';
import { botWords } from './words.ts';

const NOT_SERVED: Route = {
  replyStyle: 'private',
  run: (reply) => reply.tell(botWords[reply.locale]('notServed')),
};

/** Hands each interaction to the game that has its command or control. */
export class Router {
  readonly #games: DiscordGame[];
  readonly #claims = new Map<string, DiscordGame>();

  /** Throws a Problem if two games claim one name. */
  constructor(games: DiscordGame[]) {
    this.#games = games;
    for (const game of games) {
      for (const { name, type } of game.commands) this.#claim(commandKey(name, type), game);
      for (const name of game.controls ?? []) this.#claim(controlKey(name), game);
    }
  }

  async take(interaction: Interaction, context: DiscordContext): Promise<void> {
    if (!isServed(discordConfigOf(context.app.config), interaction.guildId))
      return interaction.isAutocomplete()
        ? interaction.respond([])
        : answer(context.api, interaction, NOT_SERVED);
    const game = this.#claims.get(
      'customId' in interaction
        ? controlKey(interaction.customId)
        : commandKey(interaction.commandName, interaction.commandType),
    );
    if (interaction.isAutocomplete()) return interaction.respond(game?.suggest?.(interaction) ?? []);
    const route = game?.route(interaction, context) ?? this.#unknown(interaction, context);
    return answer(context.api, interaction, route);
  }

  #unknown({ guildId }: RepliableInteraction, context: DiscordContext): Route {
    return {
      replyStyle: 'private',
      run: async (reply) => {
        const chosen = guildId
          ? await Promise.all(this.#games.map(async (game) => game.languageOf?.(guildId, context)))
          : [];
        await reply.tell(botWords[chosen.find(Boolean) ?? reply.locale]('unknown'));
      },
    };
  }

  #claim(key: string, game: DiscordGame): void {
    const rival = this.#claims.get(key);
    if (rival) throw new Problem(`On Discord, ${rival.title} and ${game.title} both have the ${key}.`);
    this.#claims.set(key, game);
  }
}

/** A slash command and an entry of a context menu may share a name. */
function commandKey(name: string, type = ApplicationCommandType.ChatInput): string {
  return type === ApplicationCommandType.ChatInput
    ? `command /${name}`
    : `${ApplicationCommandType[type]} command ${name}`;
}

function controlKey(customId: string): string {
  return `control ${customId.split(':')[0]}`;
}
