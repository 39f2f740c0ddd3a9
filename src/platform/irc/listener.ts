import type { Identity } from './identity.ts';
import type { Recipient } from './output/recipients.ts';

export interface Sender {
  who: Identity;
  /** Whether they were in the channel when the line arrived. */
  isMember: boolean;
  recipient: Recipient;
  /** Answers by notice, at the connection's pace, under whatever nick they have by then. */
  reply(text: string): void;
}

/** What happens in the channel, told in order. Every nick is spelt as the server spells it. */
export interface Listener {
  /**
   * The bot has just entered the channel, or has asked again who is there. The list is complete only after
   * more lines are read, and is undefined if the bot is gone by then.
   */
  rollCall?(members: Promise<Identity[] | undefined>): void;
  /** The bot is out of the channel. */
  left?(): void;

  joined?(who: Identity): void;
  parted?(who: Identity): void;
  kicked?(nick: string, account?: string): void;
  quit?(who: Identity, isSplit: boolean | Promise<boolean>): void;
  renamed?(oldNick: string, who: Identity): void;
  /** A member has a new host or services account. */
  changed?(who: Identity): void;
  spoke?(nick: string, text: string): void;
  /** A private message, from anyone on the network. */
  asked?(sender: Sender, text: string): void;

  /** While the promise that this may return is pending, no more lines are read. */
  backpressure?(): Promise<void> | undefined;
}
