import { MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import { rows } from './components.ts';
import { embeds } from './embeds.ts';
import { mistake, snowflake, text } from './form.ts';

export const MAX_CONTENT_LENGTH = 2000;

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) =>
      (['users', 'roles'] as const).every((kind) => !allowed.parse?.includes(kind) || !allowed[kind]?.length),
    mistake('MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', 'A parsed type cannot also be listed'),
  );

/** The body of every request that sends or edits a message. In an edit, an absent field stays as it was. */
export const messageForm = z.object({
  content: text(0, MAX_CONTENT_LENGTH).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string() }))
    .max(10)
    .nullish(),
  flags: z
    .int()
    .refine(
      (flags) => !(flags & MessageFlags.IsComponentsV2),
      mistake('STANDIN_UNSUPPORTED', 'The stand-in shows classic messages only'),
    )
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export interface Upload {
  name: string;
  data: Uint8Array;
}

export type AllowedMentions = z.output<typeof allowedMentions>;
export type Draft = z.output<typeof messageForm> & { files?: Upload[] };
