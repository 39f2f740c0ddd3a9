/** Cards are plain message bodies, so that an interaction and the courier can send the same one. */
import {
  ActionRow,
  ButtonStyle,
  ComponentType,
  roleMention,
  userMention,
  type APIAllowedMentions,
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIEmbedField,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type Message,
  type RESTAPIMessageReference,
} from 'discord.js';
import { isLinkable } from './links.ts';

export type Widget = APIComponentInMessageActionRow;
export type Form = APIModalInteractionResponseCallbackData;
export type Row = APIActionRowComponent<Widget>;

/** An edit leaves alone what it does not name, so a card always names every part. */
export interface Card {
  content: string;
  embeds: APIEmbed[];
  components: Row[];
  allowed_mentions: APIAllowedMentions;
  message_reference?: RESTAPIMessageReference;
  /** Only the reply to an interaction carries them. */
  files?: { name: string; data: Buffer }[];
}

const BUTTONS_PER_ROW = 5;

export function textCard(content: string, ...rows: Widget[][]): Card {
  return { content, embeds: [], components: toRows(rows), allowed_mentions: { parse: [] } };
}

/** The only way that a card notifies anyone. */
export function pinging(
  card: Card,
  { users = [], roles = [] }: { users?: string[]; roles?: string[] },
): Card {
  const content = [...roles.map(roleMention), ...users.map(userMention)].join(' ');
  return { ...card, content, allowed_mentions: { parse: [], users, roles } };
}

/** Drops the links that Discord would refuse and the empty rows, and wraps the long ones. */
function toRows(rows: Widget[][]): Row[] {
  const allowed = rows.map((row) => row.filter((widget) => !('url' in widget) || isLinkable(widget.url)));
  return allowed.flatMap((widgets) =>
    Array.from({ length: Math.ceil(widgets.length / BUTTONS_PER_ROW) }, (_, row) => ({
      type: ComponentType.ActionRow,
      components: widgets.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
    })),
  );
}

export function column(name: string, value: string | number): APIEmbedField {
  return { name, value: String(value), inline: true };
}

interface Look {
  emoji?: string;
  style?: 'Primary' | 'Secondary' | 'Success' | 'Danger';
  disabled?: boolean;
}

export function button(id: string, label: string | undefined, look: Look = {}): APIButtonComponent {
  const { emoji, style = 'Secondary', disabled = false } = look;
  return {
    type: ComponentType.Button,
    custom_id: id,
    style: ButtonStyle[style],
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

export function link(url: string, label: string, emoji: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, url, label, emoji: { name: emoji } };
}

export function list(id: string, placeholder: string | undefined, options: APISelectMenuOption[]): Widget {
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options };
}

export function rowsOf({ components }: Message): Row[] {
  return components.filter((row) => row instanceof ActionRow).map((row) => row.toJSON());
}

/** Links go on working, since they ask nothing of the bot. */
export function greyedOut(rows: Row[]): Row[] {
  return rows.map((row) => ({
    ...row,
    components: row.components.map((widget) => ('url' in widget ? widget : { ...widget, disabled: true })),
  }));
}
