import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import type { ButtonScreen, MenuScreen, MessageScreen } from '../screen.ts';
import type { Message } from '../standin/driver/message.ts';
import type { Button, Select } from '../standin/forms/components.ts';
import { choicesOf } from './choices.ts';
import type { Viewpoint } from './viewpoint.ts';

const STYLES: Record<number, ButtonScreen['style']> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'danger',
};

function controlScreen(
  control: Button | Select,
  message: Message,
  { guild, member }: Viewpoint,
): ButtonScreen | MenuScreen {
  const disabled = control.disabled ?? false;
  if (control.type !== ComponentType.Button) {
    const { custom_id: customId, placeholder } = control;
    const [chosen] = member.chosenIn(message, customId);
    return {
      kind: 'menu',
      customId,
      placeholder: placeholder ?? '',
      choices: choicesOf(control, guild).map((choice) =>
        chosen ? { ...choice, isDefault: choice.value === chosen } : choice,
      ),
      disabled,
    };
  }
  const { style, label, emoji, custom_id: customId, url } = control;
  return {
    kind: 'button',
    style: STYLES[style] ?? 'secondary',
    label: label ?? '',
    emoji: emoji?.name ?? undefined,
    customId,
    url,
    disabled,
  };
}

export function messageScreen(message: Message, viewpoint: Viewpoint): MessageScreen {
  const { guild, member } = viewpoint;
  const { id, author, createdMs, answers, loading } = message.record;
  return {
    id,
    author: { id: author.id, name: author.name, bot: author.bot },
    createdMs,
    usage: answers?.commandName ? { name: answers.user.name, command: answers.commandName } : undefined,
    content: message.content,
    embeds: message.embeds,
    rows: message.components.map((row) =>
      row.components.map((control) => controlScreen(control, message, viewpoint)),
    ),
    files: message.attachments.map(({ filename, size, url }) => ({ name: filename, sizeBytes: size, url })),
    reactions: message.reactions,
    threadId: guild.record.channels.get(id)?.id,
    isEdited: message.edits > 0,
    isLoading: loading,
    isPrivate: message.ephemeral,
    pingsViewer: message.pinged.some(
      (id) => id === member.id || id === 'everyone' || member.record.roleIds.has(id),
    ),
  };
}
