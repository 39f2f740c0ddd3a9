import { describe, expect, it } from 'vitest';
import { commandsForm } from '../../../src/trial/standin/forms/commands.ts';
import { messageForm } from '../../../src/trial/standin/forms/message.ts';
import { modalForm } from '../../../src/trial/standin/forms/modal.ts';
import { button, row } from './scene.ts';

const x = (length: number) => 'x'.repeat(length);
const times = <Item>(count: number, make: (id: string) => Item) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const select = (count: number, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: times(count, (id) => ({ label: id, value: id })),
  ...more,
});
const inRow = (...components: object[]) => ({ components: [row(...components)] });
const embed = (fields: object) => ({ embeds: [fields] });
const input = (id: string, label = id) => ({
  type: 18,
  label,
  component: { type: 4, style: 1, custom_id: id },
});
const modal = (more: object) => ({ custom_id: 'm', title: 'Form', components: [input('a')], ...more });
const option = (name: string, more = {}) => ({ type: 3, name, description: 'd', ...more });
const command = (more: object) => [{ name: 'game', description: 'd', ...more }];

describe('limits', () => {
  it.each([
    ['content', 2000, messageForm, (n) => ({ content: '🎲'.repeat(n) })],
    ['nonce', 25, messageForm, (n) => ({ nonce: x(n) })],
    ['embeds', 10, messageForm, (n) => ({ embeds: times(n, (title) => ({ title })) })],
    ['embed title', 256, messageForm, (n) => embed({ title: x(n) })],
    ['embed description', 4096, messageForm, (n) => embed({ description: x(n) })],
    ['embed fields', 25, messageForm, (n) => embed({ fields: times(n, (name) => ({ name, value: 'v' })) })],
    ['field value', 1024, messageForm, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
    ['footer', 2048, messageForm, (n) => embed({ footer: { text: x(n) } })],
    [
      'all embeds',
      6000,
      messageForm,
      (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] }),
    ],
    ['rows', 5, messageForm, (n) => ({ components: times(n, (id) => row(button(id))) })],
    ['buttons in a row', 5, messageForm, (n) => inRow(...times(n, button))],
    ['button label', 80, messageForm, (n) => inRow(button('a', { label: x(n) }))],
    ['custom id', 100, messageForm, (n) => inRow(button('a', { custom_id: x(n) }))],
    ['menu options', 25, messageForm, (n) => inRow(select(n))],
    ['placeholder', 150, messageForm, (n) => inRow(select(1, { placeholder: x(n) }))],
    ['modal title', 45, modalForm, (n) => modal({ title: x(n) })],
    ['modal label', 45, modalForm, (n) => modal({ components: [input('a', x(n))] })],
    ['modal inputs', 5, modalForm, (n) => modal({ components: times(n, input) })],
    ['command name', 32, commandsForm, (n) => command({ name: x(n) })],
    ['command description', 100, commandsForm, (n) => command({ description_localizations: { uk: x(n) } })],
    ['command options', 25, commandsForm, (n) => command({ options: times(n, option) })],
    [
      'choices',
      25,
      commandsForm,
      (n) => command({ options: [option('a', { choices: times(n, (name) => ({ name, value: name })) })] }),
    ],
    ['user commands', 15, commandsForm, (n) => times(n, (name) => ({ type: 2, name }))],
  ] as [string, number, any, (size: number) => unknown][])('%s: %i and no more', (_, limit, form, make) => {
    expect(form.safeParse(make(limit)).error).toBeUndefined();
    expect(form.safeParse(make(limit + 1)).success).toBe(false);
  });
});

describe('rules', () => {
  const link = (url: string) => inRow({ type: 2, style: 5, label: 'go', url });
  const translated = (uk: string) =>
    command({ options: [option('a', { name_localizations: { uk } }), option('b')] });
  const ordered = (first: boolean) =>
    command({ options: [option('a', { required: first }), option('b', { required: true })] });

  it.each([
    ['custom ids differ', messageForm, inRow(button('a'), button('b')), inRow(button('a'), button('a'))],
    ['a menu fills its row', messageForm, inRow(select(1)), inRow(select(1), button('a'))],
    ['links are for the web', messageForm, link('https://example.com'), link('steam://joinlobby/8930/1')],
    [
      'an emoji is one',
      messageForm,
      inRow(button('a', { emoji: { name: '🗑' } })),
      inRow(button('a', { emoji: { name: '★' } })),
    ],
    [
      'a menu has enough options',
      messageForm,
      inRow(select(2, { max_values: 2 })),
      inRow(select(2, { max_values: 3 })),
    ],
    ['an embed says something', messageForm, embed({ title: 't', color: 1 }), embed({ color: 1 })],
    [
      'mentions are parsed or listed',
      messageForm,
      { allowed_mentions: { parse: [], users: ['1'] } },
      { allowed_mentions: { parse: ['users'], users: ['1'] } },
    ],
    [
      'names are lower case',
      commandsForm,
      command({ name_localizations: { uk: 'гра' } }),
      command({ name_localizations: { uk: 'Гра' } }),
    ],
    [
      'locales exist',
      commandsForm,
      command({ name_localizations: { 'en-GB': 'a' } }),
      command({ name_localizations: { ua: 'a' } }),
    ],
    ["a translation is not a sibling's name", commandsForm, translated('a'), translated('b')],
    ['required options lead', commandsForm, ordered(true), ordered(false)],
    [
      'subcommands stand alone',
      commandsForm,
      command({ options: [option('a', { type: 1 })] }),
      command({ options: [option('a', { type: 1 }), option('b')] }),
    ],
    [
      'a user command has no description',
      commandsForm,
      [{ type: 2, name: 'Show Stats' }],
      command({ type: 2 }),
    ],
  ] as [string, any, unknown, unknown][])('%s', (_, form, good, bad) => {
    expect(form.safeParse(good).error).toBeUndefined();
    expect(form.safeParse(bad).success).toBe(false);
  });
});
