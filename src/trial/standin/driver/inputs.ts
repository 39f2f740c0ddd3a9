/** The part of Discord's client that reads menus and modals, and declines what they do not allow. */
import { ComponentType } from 'discord-api-types/v10';
import { prevent } from '../errors.ts';
import type { Select } from '../forms/components.ts';
import { lengthOf } from '../forms/form.ts';
import { type Field, fieldIn } from '../forms/modal.ts';
import type { Modal } from './outcome.ts';
import { type Resolver, textOf, type Value } from './resolver.ts';

export type Answers = Record<string, Value | Value[]>;

/** Finds an option by its value or label, or else by a part of its label. */
function optionValue(select: Select, value: Value): string | undefined {
  if (select.type !== ComponentType.StringSelect) return undefined;
  const text = textOf(value);
  const exact = select.options.find((option) => option.value === text || option.label === text);
  return (exact ?? select.options.find(({ label }) => label.includes(text)))?.value;
}

export function offers(select: Select, picks: Value[]): boolean {
  return (
    select.type !== ComponentType.StringSelect ||
    picks.every((pick) => optionValue(select, pick) !== undefined)
  );
}

export function isChosen(select: Select, picks: Value[], shown: string[]): boolean {
  return (
    shown.length > 0 && picks.map((pick) => optionValue(select, pick) ?? textOf(pick)).join() === shown.join()
  );
}

export function selectedValues(select: Select, picks: Value[], resolver: Resolver): string[] {
  const { min_values: min, max_values: max } = select;
  if (picks.length < min || picks.length > max) prevent(`That menu takes ${min} to ${max} choices.`);
  return picks.map((pick) => {
    switch (select.type) {
      case ComponentType.StringSelect:
        return optionValue(select, pick) ?? prevent(`That menu does not offer ${textOf(pick)}.`);
      case ComponentType.UserSelect:
        return resolver.user(pick);
      case ComponentType.RoleSelect:
        return resolver.role(pick);
      case ComponentType.MentionableSelect:
        return resolver.mentionable(pick);
      case ComponentType.ChannelSelect:
        return resolver.channel(pick, select.channel_types);
    }
  });
}

function fillIn({ label, input }: Field, answers: Answers, resolver: Resolver): object {
  const { type, custom_id } = input;
  const given = answers[custom_id] ?? answers[label];
  const picks = given === undefined ? undefined : [given].flat();
  const optional = input.required === false;
  if (input.type !== ComponentType.TextInput) {
    const defaults =
      input.type === ComponentType.StringSelect ? input.options.filter((option) => option.default) : [];
    const chosen = picks ?? defaults.map(({ value }) => value);
    return {
      type,
      custom_id,
      values: optional && chosen.length === 0 ? [] : selectedValues(input, chosen, resolver),
    };
  }
  const value = picks?.map(textOf).join('') ?? input.value ?? '';
  const fits = lengthOf(value) >= input.min_length && lengthOf(value) <= input.max_length;
  if (value === '' && !optional) prevent((say) => say('required', { name: label }));
  if (value !== '' && !fits)
    prevent((say) => say('badLength', { name: label, min: input.min_length, max: input.max_length }));
  return { type, custom_id, value };
}

/** The `data` of a modal's submission. Answers go by a field's label or custom id. */
export function modalData(modal: Modal, answers: Answers, resolver: Resolver): object {
  const names = modal.fields.flatMap(({ label, input }) => [label, input.custom_id]);
  const stray = Object.keys(answers).find((name) => !names.includes(name));
  if (stray !== undefined) prevent(`The form has no field ${stray}, only ${names.join(', ')}.`);

  const components = modal.parts.map((part) => {
    const field = fieldIn(part);
    const component = field && fillIn(field, answers, resolver);
    return part.type === ComponentType.ActionRow
      ? { type: part.type, components: [component] }
      : { type: part.type, component };
  });
  return { custom_id: modal.customId, components, resolved: resolver.resolved };
}
