import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { BotContext } from './context.ts';

const MAX_ACCOUNTS = 5000;
const MAX_CLIENTS_PER_ACCOUNT = 5;

/** Members whose account is playing under another nick, which is often their own dead connection. */
export class SpareClients {
  readonly #bot: BotContext;
  /** The oldest account first, and its latest client last. */
  readonly #byAccount = new Map<string, Identity[]>();

  constructor(bot: BotContext) {
    this.#bot = bot;
  }

  /** Keeps the member if they play nothing, and their account has a character. */
  note(view: RealmView, member: Identity): void {
    const { place } = this.#bot;
    const { nick, account } = member;
    if (!account || view.byNick(nick, place) || !view.byAccount(account, place)) return;
    const others = this.#presentOf(account).filter((client) => client.nick !== nick);
    this.#byAccount.set(account, [...others, member].slice(-MAX_CLIENTS_PER_ACCOUNT));
    const [oldest = account] = this.#byAccount.keys();
    if (this.#byAccount.size > MAX_ACCOUNTS) this.#byAccount.delete(oldest);
  }

  latestOf(account: string | undefined): Identity | undefined {
    return account ? this.#presentOf(account).at(-1) : undefined;
  }

  #presentOf(account: string): Identity[] {
    const roster = this.#bot.network.connection?.channel.roster;
    return this.#byAccount.get(account)?.filter(({ nick }) => roster?.accountOf(nick) === account) ?? [];
  }
}
