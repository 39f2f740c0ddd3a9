import { MessageFlags, type AnySelectMenuInteraction, type RepliableInteraction } from 'discord.js';
import { WorldBusyError } from '../../runtime/errors.ts';
import { waitAtMost } from '../../runtime/patience.ts';
import type { DiscordApi } from './api.ts';
import { rowsOf, type Form } from './card.ts';
import { isFailure, unless } from './errors.ts';
import type { Route } from './game.ts';
import { Reply, type ReplyStyle } from './reply.ts';
import { botWords } from './words.ts';

const PATIENCE_MS = 3000;
/** How much of Discord's three seconds a form waits for a refusal. After that it opens for anyone. */
const FORM_DELAY_MS = 1500;

/** Acknowledges an interaction in time whatever Redis is doing, and carries it out. */
export async function answer(
  api: DiscordApi,
  interaction: RepliableInteraction,
  route: Route,
): Promise<void> {
  const { replyStyle, form } = route;
  const reply = new Reply(api, interaction, replyStyle);
  const run = async (): Promise<unknown> => route.run(reply);

  // A form cannot follow an acknowledgement, so its request goes first.
  const early = form && run();
  const opening = early && !(await failsPromptly(early)) ? form : undefined;
  // A retry of an acknowledgement whose answer was lost is told that the first one arrived.
  await unless(['acknowledged'], acknowledge(interaction, replyStyle, opening));

  const askForPatience = (): void => void reply.askForPatience().catch(() => {});
  const patience = opening ? undefined : setTimeout(askForPatience, PATIENCE_MS);
  let isDone = false;
  try {
    await (early ?? run())
      .then(() => (isDone = true))
      .catch((error: unknown) => route.explain?.(error, reply) ?? Promise.reject(error))
      .catch((error: unknown) => apologise(error, reply));
  } finally {
    clearTimeout(patience);
    if (interaction.isAnySelectMenu()) await clearChoice(interaction, route, reply);
    else if (isDone && replyStyle === 'inPlace' && !opening && !reply.hasChangedPressed)
      await route.redraw?.(reply);
  }
}

/** A list goes on showing what was chosen until its message is edited, and that cannot be chosen again meanwhile. */
async function clearChoice({ message }: AnySelectMenuInteraction, route: Route, reply: Reply): Promise<void> {
  if (!reply.hasChangedPressed) await route.redraw?.(reply);
  if (!reply.hasChangedPressed)
    await unless(
      ['messageGone', 'forbidden', 'editLimit'],
      reply.editPressed({ components: rowsOf(message) }),
    );
}

async function failsPromptly(request: Promise<unknown>): Promise<boolean> {
  let hasFailed = false;
  await waitAtMost(
    FORM_DELAY_MS,
    request.catch(() => (hasFailed = true)),
  );
  return hasFailed;
}

function acknowledge(
  interaction: RepliableInteraction,
  replyStyle: ReplyStyle,
  form?: Form,
): Promise<unknown> {
  if (form && !interaction.isModalSubmit()) return interaction.showModal(form);
  if (replyStyle === 'public') return interaction.deferReply();
  if (replyStyle === 'private' || interaction.isCommand())
    return interaction.deferReply({ flags: MessageFlags.Ephemeral });
  return interaction.deferUpdate();
}

async function apologise(error: unknown, reply: Reply): Promise<void> {
  const words = botWords[reply.locale];
  if (error instanceof WorldBusyError) return reply.tell(words('busy'));
  if (!isFailure(error, 'tokenSpent', 'messageGone')) await reply.tell(words('failed')).catch(() => {});
  throw error;
}
