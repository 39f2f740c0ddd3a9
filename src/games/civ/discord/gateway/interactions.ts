import type { RepliableInteraction } from 'discord.js';
import { greyedOut, rowsOf } from '../../../../platform/discord/card.ts';
import { isFailure, unless } from '../../../../platform/discord/errors.ts';
import type { Route } from '../../../../platform/discord/game.ts';
import type { Reply } from '../../../../platform/discord/reply.ts';
import { WorldBusyError } from '../../../../runtime/errors.ts';
import { replyWords } from '../../locales/replies.ts';
import { alertModerators } from '../alerts.ts';
import { commandRoute } from '../commands/index.ts';
import { parseControl } from '../controls.ts';
import type { League } from '../league.ts';
import { pressRoute } from '../presses/index.ts';
import { refusalMessage } from '../refusals.ts';
import { BadRequest, Refused, DuplicateRequest } from './errors.ts';
import { Exchange, type LeagueRoute } from './exchange.ts';
import { redrawPressed } from './pressed.ts';

/** Refusals which mean that the pressed message will never be of use again. */
const FINAL_REFUSALS = new Set<Refused['refusal']['reason']>([
  'gameGone',
  'alreadyStarted',
  'alreadyEnded',
  'proposalSettled',
  'menuClosed',
  'voteOver',
]);

export function routeInteraction(league: League, interaction: RepliableInteraction): Route | undefined {
  const route = leagueRoute(interaction);
  if (!route) return undefined;
  return {
    ...route,
    async run(reply) {
      const exchange = new Exchange(league, interaction, reply);
      await exchange.begin();
      await route.run(exchange);
    },
    explain: (error, reply) => explain(league, interaction, reply, error),
    redraw: (reply) => redrawPressed(league, interaction, reply),
  };
}

function leagueRoute(interaction: RepliableInteraction): LeagueRoute | undefined {
  if (interaction.isCommand()) return commandRoute(interaction);
  const control = parseControl(interaction.customId, interaction.isAnySelectMenu() ? interaction.values : []);
  return control && pressRoute(control, interaction);
}

async function explain(
  league: League,
  interaction: RepliableInteraction,
  reply: Reply,
  error: unknown,
): Promise<void> {
  const words = replyWords[reply.locale];
  if (error instanceof DuplicateRequest) return;
  if (error instanceof BadRequest) return reply.tell(error.message);
  if (error instanceof WorldBusyError) return reply.tell(words('busy'));
  if (isFailure(error, 'malformed')) await alertModerators(league, { type: 'malformed' });
  if (!(error instanceof Refused)) throw error;

  const { refusal } = error;
  await reply.tell(
    refusal.reason === 'menuClosed' ? words('menuClosed') : refusalMessage(reply.locale, refusal),
  );
  if (!FINAL_REFUSALS.has(refusal.reason) || reply.style === 'replacing') return;
  await redrawPressed(league, interaction, reply);
  if (!reply.hasChangedPressed) await greyOut(league, interaction, reply);
}

async function greyOut(league: League, interaction: RepliableInteraction, reply: Reply): Promise<void> {
  if (interaction.isCommand() || !interaction.message) return;
  const { channelId } = interaction.message;
  const components = greyedOut(rowsOf(interaction.message));
  await unless(['messageGone', 'forbidden', 'editLimit'], reply.editPressed({ components }));

  // A game's card that was not yet on record now has the controls that it had when pressed.
  await league.report((view) => {
    const game = view.gameByThread(channelId);
    return game && { to: `game/${game.id}`, event: { type: 'redraw' } };
  });
}
