import type { News } from '../../../../machines/idlerpg/facts.ts';
import { nonceOf } from '../../../platform/discord/api.ts';
import { textCard } from '../../../platform/discord/card.ts';
import { isFailure } from '../../../platform/discord/errors.ts';
import { plain } from '../../../platform/discord/text.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { describeFact } from '../locales/index.ts';
import { news as newsText } from '../locales/words.ts';
import { NewsQueue, type Compose } from '../places/news-queue.ts';
import { paths } from '../site/paths.ts';
import { asTyped, clipped, MAX_MESSAGE_LENGTH } from './markup.ts';
import type { DiscordVenue } from './venue.ts';

const MUTES_CHANNEL = 1;
/** A few messages' worth. What is older than these is left to the site. */
const MAX_WAITING = 60;

/** Posts one message, if there is any news. */
export async function postNews(venue: DiscordVenue): Promise<void> {
  const { app, world, place, settings, connection } = venue;
  const queue = new NewsQueue(app, world, place);
  if ((await world.read(({ view }) => view.silence)) & MUTES_CHANNEL) {
    await queue.clear();
    return;
  }
  const feedUrl = app.config.publicUrl + paths.feed(world.id);
  const batch = await queue.next((news) => composeNews(news, settings.locale, feedUrl));
  if (!batch) return;
  const nonce = nonceOf(batch.id);
  try {
    await connection.api.send(settings.discordChannel, textCard(batch.text), nonce);
  } catch (error) {
    // It would be blocked at every attempt, and hold up all that follows.
    if (!isFailure(error, 'autoMod')) throw error;
    app.log.warn({ realm: world.id, place }, 'The server’s AutoMod blocked a message of news.');
  }
  await queue.done(batch);
}

export function composeNews(news: News[], locale: Locale, feedUrl: string): ReturnType<Compose> {
  let count = Math.max(0, news.length - MAX_WAITING);
  const lines = count > 0 ? [asTyped(newsText[locale]('skipped', { count, url: feedUrl }), feedUrl)] : [];
  for (const fact of news.slice(count)) {
    const line = clipped(plain(describeFact(locale, fact)));
    if ([...lines, line].join('\n').length > MAX_MESSAGE_LENGTH) break;
    lines.push(line);
    count++;
  }
  return { text: lines.join('\n'), count };
}
