import { ApplicationCommandType as CommandType } from 'discord-api-types/v10';
import type { App } from '../../platform/app.ts';
import type { LeagueAction } from '../actions.ts';
import type { ActionResult } from '../screen.ts';
import type { Values } from '../standin/driver/commands.ts';
import { offers } from '../standin/driver/inputs.ts';
import type { Message } from '../standin/driver/message.ts';
import type { Modal, Outcome } from '../standin/driver/outcome.ts';
import { textOf } from '../standin/driver/resolver.ts';
import { prevent, type Reason } from '../standin/errors.ts';
import type { Upload } from '../standin/forms/message.ts';
import { modalForm } from './forms.ts';
import { changeLanguage } from './furnish.ts';
import type { Viewpoint } from './viewpoint.ts';

const GONE: Reason = (say) => say('gone');

function messageAt({ member, channel }: Viewpoint, id: string): Message {
  return member.sees(channel).find((message) => message.id === id) ?? prevent(GONE);
}

/** The driver would wait for a missing control to appear, which suits a test but not a person. */
function offering(
  viewpoint: Viewpoint,
  use: { messageId: string; customId: string; value?: string },
): Message {
  const message = messageAt(viewpoint, use.messageId);
  const { value } = use;
  const controls =
    value === undefined ? message.buttons : message.selects.filter((select) => offers(select, [value]));
  return controls.some(({ customId, disabled }) => customId === use.customId && !disabled)
    ? message
    : prevent(GONE);
}

function run({ member, channel }: Viewpoint, name: string, values: Values): Promise<Outcome> {
  const isOnUser = member.commandsIn(channel, CommandType.User).some(({ command }) => command.name === name);
  return isOnUser
    ? member.runOn(channel, name, { id: textOf(values.user ?? '') })
    : member.run(channel, name, values);
}

/** Does on the stand-in what the newcomer did on the page. */
export class Puppeteer {
  /** The modal that each member has open. */
  readonly #modals = new Map<string, Modal>();
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** `files` go by the name of their option. */
  async perform(
    action: LeagueAction,
    files: Record<string, Upload>,
    viewpoint: Viewpoint,
  ): Promise<ActionResult> {
    const { member, channel } = viewpoint;
    const shown = async (outcome: Promise<Outcome>): Promise<ActionResult> => {
      const { modal } = await outcome;
      if (modal) this.#modals.set(member.id, modal);
      return { modal: modal && modalForm(modal, viewpoint.guild) };
    };
    member.record.user.locale = viewpoint.clientLocale;

    switch (action.type) {
      case 'post':
        member.post(channel, action.text, { files: Object.values(files) });
        return {};
      case 'dismiss': {
        const message = messageAt(viewpoint, action.messageId);
        if (message.ephemeral) message.delete();
        return {};
      }
      case 'press':
        return shown(member.press(offering(viewpoint, action), action.customId));
      case 'choose':
        return shown(member.choose(offering(viewpoint, action), action.value, action.customId));
      case 'run':
        return shown(run(viewpoint, action.command, { ...action.values, ...files }));
      case 'submit':
        return shown(member.submit(this.#modals.get(member.id), action.values));
      case 'speak':
        await changeLanguage(this.#app, viewpoint.guild, viewpoint.locale);
        return {};
      case 'suggest': {
        const choices = await member.suggest(channel, action.command, {}, action.option, action.text);
        return { suggestions: choices.map(({ name, value }) => ({ value: String(value), label: name })) };
      }
    }
  }
}
