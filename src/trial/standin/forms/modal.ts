import { ComponentType } from 'discord-api-types/v10';
import * as z from 'zod';
import { customId, entitySelect, repeatedCustomId, stringSelect } from './components.ts';
import { allDistinct, lengthOf, mistake, text } from './form.ts';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.int().min(1).max(2),
    label: text(1, 45).nullish(),
    placeholder: text(0, 100).nullish(),
    value: text(0, 4000).nullish(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().nullish(),
  })
  .refine(
    ({ value, min_length, max_length }) => Math.max(min_length, lengthOf(value)) <= max_length,
    mistake('BASE_TYPE_BAD_LENGTH', 'The value and min_length must fit max_length'),
  );

const labelled = z
  .object({
    type: z.literal(ComponentType.Label),
    label: text(1, 45),
    description: text(0, 100).nullish(),
    component: z.discriminatedUnion('type', [textInput, stringSelect, entitySelect]),
  })
  .refine(
    ({ component }) => component.type !== ComponentType.TextInput || !component.label,
    mistake(
      'TEXT_INPUT_COMPONENT_LABEL_IN_LABEL_COMPONENT',
      'An input inside a label has no label of its own',
    ),
  );

const inputRow = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z.tuple([
    textInput.refine(({ label }) => label, mistake('BASE_TYPE_REQUIRED', 'Needs a label')),
  ]),
});

const note = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) });
const part = z.discriminatedUnion('type', [labelled, inputRow, note]);

export type ModalPart = z.output<typeof part>;

export interface Field {
  label: string;
  description?: string | null;
  input: z.output<typeof labelled>['component'];
}

/** The one input that a part of a modal holds, whichever way it is wrapped. */
export function fieldIn(part: ModalPart): Field | undefined {
  if (part.type === ComponentType.TextDisplay) return undefined;
  if (part.type === ComponentType.ActionRow) {
    return { label: part.components[0].label ?? '', input: part.components[0] };
  }
  return { label: part.label, description: part.description, input: part.component };
}

export const modalForm = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(part)
    .min(1)
    .max(5)
    .refine(
      (parts) => allDistinct(parts.flatMap((part) => fieldIn(part)?.input.custom_id ?? [])),
      repeatedCustomId,
    ),
});
