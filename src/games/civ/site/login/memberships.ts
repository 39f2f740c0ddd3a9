import { MAX_NAME_LENGTH } from '../../../../../machines/civ/rules/limits.ts';
import type { App } from '../../../../platform/app.ts';
import type { Account, DiscordApi, Membership } from './discord-api.ts';

/** A moderator who is demoted on Discord is one on the site for this much longer. */
export const MEMBERSHIP_LIFE_MS = 60_000;
const RETRY_MS = 10_000;
const MAX_REMEMBERED = 10_000;

/** `unknown` when Discord could not be asked. */
export type MembershipAnswer = Membership | 'none' | 'unknown';

/** Asks Discord about people's roles, and remembers the answers so that the site cannot use up the bot's quota. */
export class Memberships {
  readonly #app: App;
  readonly #discord: DiscordApi | undefined;
  readonly #answers = new Map<string, { expiresMs: number; answer: Promise<MembershipAnswer> }>();

  constructor(app: App, discord: DiscordApi | undefined) {
    this.#app = app;
    this.#discord = discord;
  }

  async of(guildId: string, userId: string): Promise<MembershipAnswer> {
    const key = `${guildId}/${userId}`;
    const nowMs = this.#app.now();
    const known = this.#answers.get(key);
    if (known && known.expiresMs > nowMs) return known.answer;

    if (this.#answers.size >= MAX_REMEMBERED) this.#answers.clear();
    const entry = { expiresMs: nowMs + MEMBERSHIP_LIFE_MS, answer: this.#ask(guildId, userId) };
    this.#answers.set(key, entry);
    if ((await entry.answer) === 'unknown') entry.expiresMs = nowMs + RETRY_MS;
    return entry.answer;
  }

  /** Not remembered: only a moderator's form asks this. */
  async called(guildId: string, text: string): Promise<Account[] | 'unknown'> {
    if (text === '' || text.length > MAX_NAME_LENGTH) return [];
    try {
      return (await this.#discord?.membersCalled(guildId, text)) ?? [];
    } catch (error) {
      this.#app.log.warn({ err: error, guildId }, 'Discord did not say who has a name');
      return 'unknown';
    }
  }

  async #ask(guildId: string, userId: string): Promise<MembershipAnswer> {
    try {
      return (await this.#discord?.membership(guildId, userId)) ?? 'none';
    } catch (error) {
      this.#app.log.warn({ err: error, guildId }, 'Discord did not say whether a visitor is a moderator');
      return 'unknown';
    }
  }
}
