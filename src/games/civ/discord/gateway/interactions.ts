/** Acknowledges each interaction in time whatever Redis is doing, and carries it out. */
import { ActionRow, MessageFlags, type Interaction, type RepliableInteraction } from 'discord.js';
import { isFailure, unless } from '../../../../platform/discord/errors.ts';
import { WorldBusyError } from '../../../../runtime/errors.ts';
import { waitAtMost } from '../../../../runtime/patience.ts';
import { greyedOut, type Form } from '../cards/card.ts';
import { commandRoute } from '../commands/index.ts';
import { suggest } from '../commands/suggestions.ts';
import { parseControl } from '../controls.ts';
import type { League } from '../league.ts';
import { localeOf } from '../people.ts';
import { pressRoute } from '../presses/index.ts';
import { refusalMessage } from '../refusals.ts';
import { Misdirected, Refused, Repeated } from './endings.ts';
import { Exchange, type Manner, type Route } from './exchange.ts';

const PATIENCE_MS = 3000;
/** How much of Discord's three seconds a form waits for a refusal. After that it opens for anyone. */
const FORM_DELAY_MS = 1500;

/** Refusals which mean that the pressed message will never be of use again. */
const OUTLIVED = new Set<Refused['refusal']['reason']>([
  'gameGone',
  'alreadyStarted',
  'alreadyEnded',
  'menuClosed',
]);

const UNKNOWN: Route = { manner: 'private', run: (exchange) => exchange.tell(exchange.words('unknown')) };

export async function answerInteraction(league: League, interaction: Interaction): Promise<void> {
  if (interaction.isAutocomplete()) {
    return interaction.respond(suggest(localeOf(interaction.locale), interaction.options.getFocused(true)));
  }
  if (interaction.isCommand()) return follow(league, interaction, commandRoute(interaction) ?? UNKNOWN);

  const control = parseControl(interaction.customId, interaction.isAnySelectMenu() ? interaction.values : []);
  return follow(league, interaction, control ? pressRoute(control, interaction) : UNKNOWN);
}

async function follow(
  league: League,
  interaction: RepliableInteraction,
  { manner, form, run }: Route,
): Promise<void> {
  const exchange = new Exchange(league, interaction, manner);
  const carryOut = (): Promise<unknown> => exchange.begin().then(() => run(exchange));

  // A form cannot follow an acknowledgement, so its request goes first.
  const early = form && carryOut();
  const opening = early && !(await failsPromptly(early)) ? form : undefined;
  // A retry of an acknowledgement whose answer was lost is told that the first one arrived.
  await unless(['acknowledged'], acknowledge(interaction, manner, opening));

  const askForPatience = (): void => void exchange.askForPatience().catch(() => {});
  const patience = opening ? undefined : setTimeout(askForPatience, PATIENCE_MS);
  try {
    await (early ?? carryOut());
  } catch (error) {
    await explain(exchange, interaction, manner, error);
  } finally {
    clearTimeout(patience);
  }
}

async function failsPromptly(request: Promise<unknown>): Promise<boolean> {
  let hasFailed = false;
  await waitAtMost(
    FORM_DELAY_MS,
    request.catch(() => (hasFailed = true)),
  );
  return hasFailed;
}

function acknowledge(interaction: RepliableInteraction, manner: Manner, form?: Form): Promise<unknown> {
  if (form && interaction.isMessageComponent()) return interaction.showModal(form);
  if (manner === 'public') return interaction.deferReply();
  if (manner === 'private' || interaction.isCommand())
    return interaction.deferReply({ flags: MessageFlags.Ephemeral });
  return interaction.deferUpdate();
}

async function explain(
  exchange: Exchange,
  interaction: RepliableInteraction,
  manner: Manner,
  error: unknown,
): Promise<void> {
  if (error instanceof Repeated) return;
  if (error instanceof Misdirected) return exchange.tell(error.message);
  if (error instanceof WorldBusyError) return exchange.tell(exchange.words('busy'));
  if (!(error instanceof Refused)) {
    if (!isFailure(error, 'tokenSpent', 'messageGone'))
      await exchange.tell(exchange.words('failed')).catch(() => {});
    throw error;
  }

  const { refusal } = error;
  await exchange.tell(
    refusal.reason === 'menuClosed' ? exchange.words('menuClosed') : refusalMessage(exchange.locale, refusal),
  );
  if (OUTLIVED.has(refusal.reason) && manner !== 'replacing') await greyOut(exchange, interaction, manner);
}

async function greyOut(exchange: Exchange, interaction: RepliableInteraction, manner: Manner): Promise<void> {
  if (interaction.isCommand() || !interaction.message) return;
  const { channelId, id: messageId, components: rows } = interaction.message;
  const components = greyedOut(rows.filter((row) => row instanceof ActionRow).map((row) => row.toJSON()));
  const edit =
    manner === 'inPlace'
      ? exchange.show({ components })
      : exchange.league.api.edit({ channelId, messageId }, { components });
  await unless(['messageGone', 'forbidden'], edit);

  // That may have overwritten a game's last card with the controls as they were when pressed.
  await exchange.league.report((view) => {
    const game = view.gameByThread(channelId);
    return game && { to: `game/${game.id}`, event: { type: 'redraw' } };
  });
}
