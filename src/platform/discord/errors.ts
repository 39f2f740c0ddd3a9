import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';

const CODES = {
  messageGone: [Code.UnknownMessage],
  channelGone: [Code.UnknownChannel],
  memberGone: [Code.UnknownMember, Code.UnknownUser],
  guildGone: [Code.UnknownGuild],
  forbidden: [Code.MissingAccess, Code.MissingPermissions],
  tokenSpent: [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken],
  acknowledged: [Code.InteractionHasAlreadyBeenAcknowledged],
  threadExists: [Code.ThreadAlreadyCreatedForMessage],
  threadArchived: [Code.InvalidActionOnArchivedThread],
  threadLocked: [Code.ThreadLocked],
  threadLimit: [Code.MaximumActiveThreads],
  editLimit: [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached],
  autoMod: [Code.MessageWasBlockedByAutomaticModeration, Code.TitleWasBlockedByAutomaticModeration],
  malformed: [Code.InvalidFormBodyOrContentType],
  unreachableUser: [Code.CannotSendMessagesToThisUser],
} satisfies Record<string, Code[]>;

/** The answers of Discord that the bot expects, and knows what to do about. */
export type Failure = keyof typeof CODES;

export function isFailure(error: unknown, ...failures: Failure[]): boolean {
  if (!(error instanceof DiscordAPIError)) return false;
  return failures.some((failure) => CODES[failure].some((code) => code === error.code));
}

/** The answer to a request, or nothing if it failed in one of the ways named. */
export async function unless<T>(failures: Failure[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isFailure(error, ...failures)) return undefined;
    throw error;
  }
}
