import type { Message } from 'discord.js';
import { findLobby } from '../../../../../machines/civ/rules/lobby.ts';
import { textCard, type Card } from '../../../../platform/discord/card.ts';
import { replyWords } from '../../locales/replies.ts';
import { alertModerators } from '../alerts.ts';
import type { League } from '../league.ts';
import { callerFrom, causeOf } from '../people.ts';
import { refusalMessage } from '../refusals.ts';
import { isSave, keepSave } from '../saves.ts';

/** Takes Steam links and saves from a game's thread. Talk is dropped here, before it costs a turn. */
export async function readMessage(league: League, message: Message): Promise<void> {
  const { id, author, member, channel, content: text } = message;
  if (author.bot || message.system || !channel.isThread()) return;
  const attachment = message.attachments.find(isSave);
  const hasLobby = findLobby(text) !== undefined;
  if (!attachment && !hasLobby && !isWithheld(message)) return;

  const by = callerFrom(author, member, member?.permissions);
  const { gameId, locale } = await league.read((view) => ({
    gameId: view.gameByThread(channel.id)?.id,
    locale: view.settings?.language,
  }));
  if (!gameId || !locale) return;
  if (isWithheld(message)) return alertModerators(league, { type: 'noMessageContent' });

  if (hasLobby) {
    const letter = { to: `game/${gameId}`, event: { type: 'setLobby', by, text } } as const;
    const { facts } = await league.world.submit(letter, { cause: causeOf(by), id });
    const refusal = facts.find((fact) => fact.type === 'refused');
    const reply = refusal ? refusalMessage(locale, refusal) : `🎮 ${replyWords[locale]('lobbyKept')}`;
    await league.api.send(channel.id, replyTo(id, reply), id);
  }
  if (attachment) {
    const reply = await keepSave(league, { gameId, by, attachment, locale });
    await league.api.send(channel.id, replyTo(id, reply), attachment.id);
  }
}

/** Without the Message Content intent, a message that does not mention the bot arrives empty. */
function isWithheld({ client, content, attachments }: Message): boolean {
  return !client.options.intents.has('MessageContent') && content === '' && attachments.size === 0;
}

function replyTo(messageId: string, text: string): Card {
  return { ...textCard(text), message_reference: { message_id: messageId, fail_if_not_exists: false } };
}
