import { DefaultRestOptions, RESTJSONErrorCodes, type RESTOptions } from 'discord.js';

/** A cap that lifts within this is waited out like any other rate limit. */
const LONGEST_WAIT_SECONDS = 5;

/**
 * The cap on edits to old messages comes as a 429, which discord.js would wait out in silence, however long it
 * is. This passes it on as the refusal that it is, so that the caller can post a new message.
 */
export const exposingEditCap: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status !== 429 || !response.headers.get('content-type')?.includes('json')) return response;

  const body = (await response.json()) as { code?: number; retry_after?: number };
  const isCapped =
    body.code === RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached &&
    (body.retry_after ?? Infinity) > LONGEST_WAIT_SECONDS;
  return Response.json(body, isCapped ? { status: 400 } : { status: 429, headers: [...response.headers] });
};
