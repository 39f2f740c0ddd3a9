import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import type { ButtonScreen, MenuScreen, MessageScreen } from '../screen.ts';
import type { Guild } from '../standin/driver/guild.ts';
import type { Message } from '../standin/driver/message.ts';
import type { Button, Select } from '../standin/forms/components.ts';
import { choicesOf } from './choices.ts';
import type { Viewpoint } from './viewpoint.ts';

const STYLES: Record<number, ButtonScreen['style']> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'danger',
};

function controlScreen(control: Button | Select, guild: Guild): ButtonScreen | MenuScreen {
  const disabled = control.disabled ?? false;
  if (control.type !== ComponentType.Button) {
    const { custom_id: customId, placeholder } = control;
    return {
      kind: 'menu',
      customId,
      placeholder: placeholder ?? '',
      choices: choicesOf(control, guild),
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

export function messageScreen(message: Message, { guild, member }: Viewpoint): MessageScreen {
  const { id, author, createdMs, answers, loading } = message.record;
  return {
    id,
    author: { id: author.id, name: author.name, bot: author.bot },
    createdMs,
    usage: answers?.commandName ? { name: answers.user.name, command: answers.commandName } : undefined,
    content: message.content,
    embeds: message.embeds,
    rows: message.components.map((row) => row.components.map((control) => controlScreen(control, guild))),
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
