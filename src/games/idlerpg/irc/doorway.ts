import { playerAt } from '../../../../machines/idlerpg/protocol.ts';
import { hasAccount, maskOf, type Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { BotContext } from './context.ts';

const LOGIN_WAITS_MS = 60_000;
/** Time for a client to identify to services or send its LOGIN, after which it needs no telling. */
const REMINDER_WAITS_MS = 2000;
const MAX_WAITING = 5000;

interface WaitingLogin {
  who: Identity;
  complete: (who: Identity) => Promise<void>;
  untilMs: number;
}

/** Those who are on their way in: with a LOGIN from outside the channel, or in it with no login yet. */
export class Doorway {
  readonly #bot: BotContext;
  /** By nick, the oldest first. */
  readonly #logins = new Map<string, WaitingLogin>();
  readonly #unreminded = new Set<string>();

  constructor(bot: BotContext) {
    this.#bot = bot;
  }

  /** Keeps a LOGIN with the right password until its sender joins. */
  expect(who: Identity, complete: WaitingLogin['complete']): void {
    const nowMs = this.#bot.app.now();
    this.#logins.delete(who.nick);
    this.#logins.set(who.nick, { who, complete, untilMs: nowMs + LOGIN_WAITS_MS });
    for (const [nick, { untilMs }] of this.#logins) {
      if (untilMs > nowMs && this.#logins.size <= MAX_WAITING) break;
      this.#logins.delete(nick);
    }
  }

  /** Nothing, unless this very visitor has a LOGIN waiting. The bot cannot see a nick change hands outside. */
  admit(visitor: Identity): Promise<void> | undefined {
    const login = this.#logins.get(visitor.nick);
    if (!login) return undefined;
    const { who, untilMs } = login;
    if (maskOf(who) !== maskOf(visitor) && !hasAccount(who, visitor.account)) return undefined;
    this.#logins.delete(visitor.nick);
    return this.#bot.app.now() < untilMs ? login.complete(visitor) : undefined;
  }

  /** Tells a visitor who seems to have a character, and is not logged in by then, that its clock stands still. */
  remindSoon(visitor: Identity): void {
    const { nick } = visitor;
    if (this.#unreminded.has(nick) || this.#unreminded.size >= MAX_WAITING) return;
    this.#unreminded.add(nick);
    setTimeout(() => this.#remind(visitor), REMINDER_WAITS_MS).unref();
  }

  #remind(visitor: Identity): void {
    const { place, network, holder } = this.#bot;
    const { nick } = visitor;
    this.#unreminded.delete(nick);
    if (!network.connection?.channel.roster.has(nick)) return;
    this.#bot
      .submit((view) => {
        const entry = view.byNick(nick, place) ? undefined : view.resembling(visitor, place);
        return entry && { to: playerAt(entry.id), event: { type: 'visited', place, nick } };
      })
      .catch(holder.report);
  }
}
