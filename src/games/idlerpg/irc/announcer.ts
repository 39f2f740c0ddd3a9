import type { Fact, News, Notice } from '../../../../machines/idlerpg/facts.ts';
import { channelMessage, notice, topic } from '../../../platform/irc/output/lines.ts';
import type { Recipient } from '../../../platform/irc/output/recipients.ts';
import { Bucket } from '../../../platform/rate-limit.ts';
import { isLocale, type Locale } from '../../../platform/wording/index.ts';
import { isAnswer } from '../commands/request.ts';
import { characterName, describeFact, describeNotice } from '../locales/index.ts';
import { news } from '../locales/words.ts';
import { isNews } from '../places/news.ts';
import { paths } from '../site/paths.ts';
import { colourOf } from './colours.ts';
import type { BotContext } from './context.ts';

const MUTES_CHANNEL = 1;
const MUTES_PRIVATE = 2;
/** In a storm of talk, telling each talker would cost more than charging them. WHY has it all. */
const PENALTY_NOTICES = { size: 20, perSecond: 20 };
const TOPIC_PLAYERS = 3;
/** The topic is the bot's from this mark on. What comes before it is the operators'. */
const TOPIC_MARK = '★';

/** Says the realm's facts on IRC. */
export class Announcer {
  /** The languages that people have chosen, which count where they have no character to keep one. */
  readonly choices = new WeakMap<Recipient, Locale>();
  readonly #bot: BotContext;
  readonly #penaltyNotices = new Bucket(PENALTY_NOTICES);
  #standings = '';

  constructor(bot: BotContext) {
    this.#bot = bot;
  }

  hear(fact: Fact): void {
    if ('to' in fact) this.#notify(fact);
    else if (isNews(fact)) this.#announce(fact);
  }

  /** An admin is answered even in silence, or nobody could tell how to end it. */
  reply(
    to: Recipient,
    texts: string[],
    { isAdmin, as = notice }: { isAdmin: boolean; as?: typeof notice },
  ): void {
    if (this.#bot.holder.silence & MUTES_PRIVATE && !isAdmin) return;
    const lines = texts.flatMap((text) => as(to, text));
    this.#bot.network.connection?.queue.reply(to, lines);
  }

  localeOf(recipient: Recipient): Locale {
    return this.choices.get(recipient) ?? this.#bot.settings.locale;
  }

  summarise(count: number): string | undefined {
    const { app, world, settings } = this.#bot;
    const url = app.config.publicUrl + paths.feed(world.id);
    return channelMessage(settings.channel, news[settings.locale]('skipped', { count, url }))[0];
  }

  async updateTopic(): Promise<void> {
    const { world, settings, network } = this.#bot;
    if (
      !settings.topInTopic ||
      !network.connection?.channel.isInside ||
      this.#bot.holder.silence & MUTES_CHANNEL
    )
      return;
    const { channel, queue } = network.connection;
    const { rows } = await world.read(({ view, nowMs }) => view.ranking({ nowMs, limit: TOPIC_PLAYERS }));
    const say = news[settings.locale];
    const players = rows.map((row) => say('ranked', { ...row, name: characterName(settings.locale, row) }));
    const standings = `${TOPIC_MARK} ${say('topic', { players: players.join(', ') })}`;
    if (rows.length === 0 || standings === this.#standings || channel.topic.endsWith(standings)) return;
    this.#standings = standings;
    const [theirs = ''] = channel.topic.split(TOPIC_MARK);
    queue.aside([topic(channel.name, `${theirs.trim()} ${standings}`)], 'topic');
  }

  #announce(fact: News): void {
    if (this.#bot.holder.silence & MUTES_CHANNEL) return;
    const text = describeFact(this.#bot.settings.locale, fact);
    const isAtWill = fact.type === 'aligned' || fact.type === 'loggedIn';
    const subject = isAtWill ? `${fact.type} ${fact.who.id}` : undefined;
    this.#bot.network.say(text, subject, this.#bot.realm.colour ? colourOf(fact) : undefined);
  }

  #notify(fact: Notice): void {
    const { connection } = this.#bot.network;
    if (!connection || isAnswer(fact) || this.#bot.holder.silence & MUTES_PRIVATE) return;
    if (fact.type === 'penalised' && !this.#penaltyNotices.take()) return;
    const { nick, locale } = fact.to;
    // They may have quit or changed nick while the turn was being stored.
    if (!connection.channel.roster.has(nick) && !isPenaltyForLeaving(fact)) return;
    const to = connection.recipients.find(nick);
    const text = describeNotice(isLocale(locale) ? locale : this.localeOf(to), fact);
    if (text) connection.queue.aside(notice(to, text), `${fact.type} ${fact.who.id}`);
  }
}

function isPenaltyForLeaving(fact: Notice): boolean {
  return fact.type === 'penalised' && (fact.penalty === 'part' || fact.penalty === 'kick');
}
