import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import * as z from 'zod';
import { allDistinct, link, mistake, snowflake, text } from './form.ts';

const oneEmoji = new RegExp('^\\p{RGI_Emoji}$', 'v');

/** Discord takes an emoji with or without its variation selector. */
export function isEmoji(name: string): boolean {
  const bare = name.replace(/\uFE0F$/, '');
  return oneEmoji.test(bare) || oneEmoji.test(`${bare}\uFE0F`);
}

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => !id && isEmoji(name ?? ''), mistake('COMPONENT_INVALID_EMOJI', 'Invalid emoji'));

export const customId = text(1, 100);

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: link(512, 'http', 'https', 'discord').optional(),
    disabled: z.boolean().nullish(),
  })
  .refine(
    (button) => button.label?.trim() || button.emoji,
    mistake('BASE_TYPE_REQUIRED', 'A label or an emoji is required'),
  )
  .refine(
    ({ style, url, custom_id }) =>
      style === ButtonStyle.Link.valueOf() ? url && !custom_id : custom_id && !url,
    mistake('BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE', 'A link takes a URL, others a custom id'),
  );

const menu = {
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

export const stringSelect = z
  .object({ ...menu, type: z.literal(ComponentType.StringSelect), options: z.array(option).min(1).max(25) })
  .refine(
    ({ options }) => allDistinct(options.map(({ value }) => value)),
    mistake('SELECT_COMPONENT_OPTION_VALUE_DUPLICATED', 'The specified option value is already used'),
  )
  .refine(
    ({ min_values, max_values, options }) => min_values <= max_values && max_values <= options.length,
    mistake('BASE_TYPE_BAD_LENGTH', 'Needs min_values <= max_values <= the number of options'),
  )
  .refine(
    ({ max_values, options }) => options.filter((option) => option.default).length <= max_values,
    mistake('SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES', 'More default options than max_values'),
  );

export const entitySelect = z.object({
  ...menu,
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  channel_types: z.array(z.int()).nullish(),
});

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    mistake('COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'The specified component exceeds the maximum width'),
  );

export const repeatedCustomId = mistake(
  'COMPONENT_CUSTOM_ID_DUPLICATED',
  'Component custom id cannot be duplicated',
);

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (rows) => allDistinct(rows.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []))),
    repeatedCustomId,
  );

export type Button = z.output<typeof button>;
export type Select = z.output<typeof stringSelect> | z.output<typeof entitySelect>;
export type Row = z.output<typeof row>;
