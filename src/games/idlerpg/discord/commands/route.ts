import { channelMention, type RepliableInteraction } from 'discord.js';
import type { Route } from '../../../../platform/discord/game.ts';
import type { Reply } from '../../../../platform/discord/reply.ts';
import { localeOf } from '../../../../platform/discord/words.ts';
import { formatList } from '../../../../platform/wording/index.ts';
import { discordText } from '../../locales/discord/text.ts';
import type { DiscordPlace } from '../place.ts';
import type { DiscordPlaces } from '../places.ts';
import { CONTROLS } from './controls.ts';
import { formOf } from './definitions.ts';
import { erase } from './handlers.ts';
import { DiscordRequest } from './request.ts';
import { subcommandNamed, type Subcommand } from './subcommands.ts';

/** Its message is ready to be shown. It also keeps a form from opening. */
class Objection extends Error {}

export function routeInteraction(
  interaction: RepliableInteraction,
  places: DiscordPlaces,
): Route | undefined {
  const route = (work: (request: DiscordRequest, reply: Reply) => Promise<void>): Route => ({
    replyStyle: interaction.isButton() ? 'replacing' : 'private',
    run: async (reply) => work(new DiscordRequest(await placeFor(interaction, places), interaction), reply),
    explain: async (error, reply) =>
      error instanceof Objection ? reply.tell(error.message) : Promise.reject(error),
  });
  const running = (subcommand: Subcommand, words: string[]): Route =>
    route((request, reply) => carryOut(request, reply, subcommand, words));

  if (interaction.isChatInputCommand()) {
    const { commandName, options, locale } = interaction;
    const name = options.getSubcommand();
    const subcommand = subcommandNamed(name);
    if (!subcommand) return undefined;
    const form = formOf(commandName, name, subcommand, localeOf(locale));
    if (form) return { ...route((request) => raiseObjection(request, subcommand)), form };
    const words = (subcommand.options ?? []).map((option) =>
      String(options.get(option.name)?.value ?? '').trim(),
    );
    return running(subcommand, words);
  }
  if (interaction.isButton())
    return running({ run: erase }, [argumentOf(interaction.customId, CONTROLS.erase)]);
  if (!interaction.isModalSubmit()) return undefined;
  const subcommand = subcommandNamed(argumentOf(interaction.customId, CONTROLS.form));
  const words = subcommand?.fields?.map((field) => interaction.fields.getTextInputValue(field).trim());
  return subcommand && words && running(subcommand, words);
}

function argumentOf(customId: string, control: string): string {
  return customId.slice(control.length + 1);
}

/** A server's only place is reached from any of its channels. */
async function placeFor(interaction: RepliableInteraction, places: DiscordPlaces): Promise<DiscordPlace> {
  const { channelId, channel, guildId, locale } = interaction;
  await Promise.all(places.on(undefined).map((place) => place.examined));
  const here = places.at(channelId, channel);
  const nearby = here ? [here] : places.on(guildId ?? '');
  // A channel that cannot be found may have been meant for this server, which is then told what is wrong.
  const [place, ...others] = nearby.length > 0 ? nearby : places.on(undefined).slice(0, 1);
  const text = discordText[localeOf(locale)];
  if (!place) throw new Objection(text('notHere'));
  if (others.length === 0) return place;
  const channels = nearby.map(({ settings }) => channelMention(settings.discordChannel));
  throw new Objection(text('whichPlace', { channels: formatList(localeOf(locale), channels) }));
}

async function raiseObjection(request: DiscordRequest, subcommand: Subcommand): Promise<void> {
  await request.consult(({ view }) => {
    const objection = subcommand.objection?.(request.ownedIn(view), request);
    return objection ? [objection] : [];
  });
  if (request.card) throw new Objection(request.card.content);
}

async function carryOut(
  request: DiscordRequest,
  reply: Reply,
  subcommand: Subcommand,
  words: string[],
): Promise<void> {
  await request.attempt(async () => {
    if ('ask' in subcommand) return request.consult((context) => subcommand.ask(context, ...words));
    await request.consult();
    reply.locale = request.locale;
    await subcommand.run(request, ...words);
  });
  if (request.card) await reply.tell(request.card);
}
