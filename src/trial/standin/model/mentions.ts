import type { AllowedMentions } from '../forms/message.ts';
import { may } from './permissions.ts';
import type { MessageRecord } from './records.ts';

const ordinaryDefault: AllowedMentions = { parse: ['users', 'roles', 'everyone'], replied_user: true };
const interactionDefault: AllowedMentions = { parse: ['users'] };

/** Who a new message notifies. Mentions in embeds, and those added by an edit, notify nobody. */
export function whoIsPinged(message: MessageRecord, given: AllowedMentions | null | undefined): string[] {
  const { content, channel, author, viewer, replyTo } = message;
  const allowed = given ?? (message.answers ? interactionDefault : ordinaryDefault);
  const mayPingAnyone = may(author, 'MentionEveryone', channel);
  const mentioned = (kind: 'users' | 'roles', pattern: RegExp): string[] =>
    (content.match(pattern) ?? []).filter(
      (id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id),
    );

  const users = mentioned('users', /(?<=<@!?)\d+(?=>)/g).filter((id) => channel.guild.members.has(id));
  const roles = mentioned('roles', /(?<=<@&)\d+(?=>)/g).filter((id) => {
    const role = channel.guild.roles.get(id);
    return role && (role.mentionable || mayPingAnyone);
  });
  const pinged = new Set([...users, ...roles]);
  if (replyTo && allowed.replied_user) pinged.add(replyTo.author.id);
  if (mayPingAnyone && allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) {
    pinged.add('everyone');
  }
  return [...pinged].filter((id) => !viewer || id === viewer.id);
}
