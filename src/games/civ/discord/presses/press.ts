import type { MessageComponentInteraction, ModalSubmitInteraction } from 'discord.js';
import type { Form } from '../../../../platform/discord/card.ts';
import type { ReplyStyle } from '../../../../platform/discord/reply.ts';
import type { Arguments, ControlName } from '../controls.ts';
import type { Exchange } from '../gateway/exchange.ts';

export type PressInteraction = MessageComponentInteraction | ModalSubmitInteraction;

export interface Press<Name extends ControlName> {
  replyStyle: ReplyStyle;
  form?: (args: Arguments[Name]) => Form;
  handle: (exchange: Exchange, args: Arguments[Name], interaction: PressInteraction) => Promise<unknown>;
}

/** What happens on each of the controls named. */
export type Presses<Names extends ControlName> = { [Name in Names]: Press<Name> };
