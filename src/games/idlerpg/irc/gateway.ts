import type { PlayerRequest } from '../../../../machines/idlerpg/events.ts';
import { playerAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import { lengthOf } from '../../../../machines/idlerpg/rules/penalties.ts';
import { at } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Listener, Sender } from '../../../platform/irc/listener.ts';
import { messageOf } from '../../../runtime/problem.ts';
import type { Submission } from '../../../runtime/world.ts';
import { answer } from './commands/dispatch.ts';
import { Lanes } from './lanes.ts';
import type { BotParts } from './parts.ts';

/** A few commits' worth: enough to keep Redis busy, and little enough for a command to wait behind. */
const MAX_BACKLOG = 384;
const MAX_WAITING_LINES = 10_000;
/** A sender with this many lines waiting has further commands ignored. Penalties still count. */
const MAX_LANE_LENGTH = 32;

/** Turns what happens in the channel into letters. It waits for none of them, and decides nothing. */
export class Gateway implements Listener {
  readonly #bot: BotParts;
  readonly #lanes: Lanes;

  constructor(bot: BotParts) {
    this.#bot = bot;
    this.#lanes = new Lanes(bot.holder.report);
  }

  rollCall(members: Promise<Identity[] | undefined>): void {
    const { presence, network } = this.#bot;
    // Without it the realm cannot start, and a new connection brings a new one.
    const startOver = (error: unknown): void =>
      network.connection?.transport.fail(`the roll call failed: ${messageOf(error)}`);
    const { visit } = presence;
    this.#lanes.runAlone(() => presence.callRoll(members, visit).catch(startOver));
  }

  left(): void {
    this.#bot.presence.leave();
  }

  joined(who: Identity): void {
    this.#lanes.run(
      who.nick,
      () => this.#bot.doorway.admit(who) ?? this.#recognise(who, { isJoining: true }),
    );
  }

  parted(who: Identity): void {
    this.#lanes.run(who.nick, () => this.#depart(who, 'parted'));
  }

  kicked(nick: string, account?: string): void {
    this.#lanes.run(nick, () => {
      this.#tell(nick, { type: 'kicked' });
      this.#passOn(account);
    });
  }

  quit(who: Identity, isSplit: boolean | Promise<boolean>): void {
    const depart = (isSo: boolean): void => this.#depart(who, isSo ? 'split' : 'quit');
    this.#lanes.run(who.nick, () => (typeof isSplit === 'boolean' ? depart(isSplit) : isSplit.then(depart)));
  }

  renamed(oldNick: string, who: Identity): void {
    const rename = (): void => {
      this.#tell(oldNick, { type: 'renamed', nick: who.nick });
      this.#recognise(who);
    };
    this.#lanes.run(oldNick, rename, who.nick);
  }

  changed(who: Identity): void {
    this.#lanes.run(who.nick, () => {
      this.#followHost(who);
      this.#recognise(who);
    });
  }

  spoke(nick: string, text: string): void {
    this.#lanes.run(nick, () => this.#tell(nick, { type: 'spoke', length: lengthOf(text) }));
  }

  asked(sender: Sender, text: string): void {
    const { nick } = sender.who;
    if (this.#lanes.lengthOf(nick) >= MAX_LANE_LENGTH) return;
    this.#lanes.run(nick, () => answer(this.#bot, sender, text));
  }

  backpressure(): Promise<void> | undefined {
    const { world } = this.#bot;
    if (this.#lanes.waiting >= MAX_WAITING_LINES) return this.#lanes.drained();
    return world.backlog >= MAX_BACKLOG ? world.progress() : undefined;
  }

  drained(): Promise<void> {
    return this.#lanes.drained();
  }

  #depart(who: Identity, type: 'parted' | 'quit' | 'split'): void {
    this.#followHost(who);
    this.#tell(who.nick, { type });
    this.#passOn(who.account);
  }

  /** One of an account's clients has left, and another may be there to take its seat. */
  #passOn(account: string | undefined): void {
    const other = this.#bot.spareClients.latestOf(account);
    if (other) this.#lanes.run(other.nick, () => this.#recognise(other));
  }

  /** Not every server announces a new host, but each line shows the present one. */
  #followHost({ nick, user, host }: Identity): void {
    const { place } = this.#bot;
    this.#submit((view) => {
      const entry = view.byNick(nick, place);
      const seat = entry?.seats?.[place];
      if (!entry || (seat?.host === host && seat.user === user)) return undefined;
      return { to: playerAt(entry.id), event: { type: 'rehosted', place, user, host } };
    });
  }

  /** Besides a join, a regained nick, a cloak or a services login can make a visitor familiar. */
  #recognise(identity: Identity, { isJoining = false } = {}): void {
    const { place, doorway, spareClients } = this.#bot;
    this.#submit((view) => {
      if (view.byNick(identity.nick, place)) return undefined;
      const entry = view.awaiting(identity, place);
      if (entry) return { to: playerAt(entry.id), event: { type: 'joined', place, identity } };
      spareClients.note(view, identity);
      if (isJoining && view.resembling(identity, place)) doorway.remindSoon(identity);
      return undefined;
    });
  }

  #tell(nick: string, event: PlayerRequest): void {
    const { place } = this.#bot;
    this.#submit((view) => {
      const entry = view.byNick(nick, place);
      return entry && { to: playerAt(entry.id), event: { ...event, ...at(place) } };
    });
  }

  #submit(submission: Submission<IdleRpg>): void {
    this.#bot.submit(submission).catch(this.#bot.holder.report);
  }
}
