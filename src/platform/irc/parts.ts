import type { Client, Source } from 'irc-framework';
import type { Log } from '../log.ts';
import type { Identity } from './identity.ts';
import type { Listener } from './listener.ts';
import type { SendQueue } from './output/send-queue.ts';
import type { IrcSettings } from './settings.ts';
import type { Transport } from './transport.ts';

/** What the parts of a connection use of it. */
export interface ConnectionParts {
  readonly settings: IrcSettings;
  readonly listener: Listener;
  readonly log: Log;
  readonly client: Client;
  readonly transport: Transport;
  readonly queue: SendQueue;
  readonly nick: string;
  fold(name: string): string;
  isMe(nick: string): boolean;
  identify(source: Source): Identity;
  /** Sends commands from the settings, with `{nick}` and `{channel}` filled in. */
  perform(commands: string[]): void;
}
