/** What passes between the trial's server and its page. */
import type { Locale } from '../platform/wording/locale.ts';
import type { Embed } from './standin/forms/embeds.ts';

export interface Hyperlink {
  label: string;
  href: string;
}

/** The next thing to try. */
export interface Hint {
  step: number;
  steps: number;
  /** In Discord's markdown. */
  text: string;
  /** Who should do it, where, and with which control or command. */
  memberId?: string;
  channelId?: string;
  customId?: string;
  command?: string;
  /** A line to type into the chat. */
  line?: string;
  link?: Hyperlink;
}

export interface ChatLine {
  id: number;
  atMs: number;
  kind: 'message' | 'action' | 'event' | 'error';
  nick: string;
  /** Of an event or an error, its code, which the page puts into words. */
  text: string;
  isPrivate: boolean;
  isOwn: boolean;
}

export interface ChatScreen {
  url: string;
  nick: string;
  bot: string;
  channel: string;
  isConnected: boolean;
  lines: ChatLine[];
}

export interface CharacterScreen {
  name: string;
  class: string;
  level: number;
  itemSum: number;
  online: boolean;
  secondsToLevel: number;
}

export interface RealmScreen {
  language: Locale;
  speed: number;
  online: number;
  character?: CharacterScreen;
  links: Hyperlink[];
  hint: Hint;
}

export interface Choice {
  value: string;
  label: string;
  isDefault?: boolean;
}

export interface ButtonScreen {
  kind: 'button';
  style: 'primary' | 'secondary' | 'success' | 'danger';
  label: string;
  emoji?: string;
  customId?: string;
  url?: string;
  disabled: boolean;
}

export interface MenuScreen {
  kind: 'menu';
  customId: string;
  placeholder: string;
  choices: Choice[];
  disabled: boolean;
}

export interface MessageScreen {
  id: string;
  author: { id: string; name: string; bot: boolean };
  createdMs: number;
  /** The command that it answers. */
  usage?: { name: string; command: string };
  content: string;
  embeds: Embed[];
  rows: (ButtonScreen | MenuScreen)[][];
  files: { name: string; sizeBytes: number; url: string }[];
  reactions: string[];
  threadId?: string;
  isEdited: boolean;
  isLoading: boolean;
  isPrivate: boolean;
  pingsViewer: boolean;
}

export interface FieldScreen {
  name: string;
  label: string;
  help?: string;
  kind: 'line' | 'paragraph' | 'number' | 'file' | 'choice' | 'suggested';
  required: boolean;
  choices?: Choice[];
  value?: string;
  placeholder?: string;
  /** Of a number, or of a text's length. */
  min?: number;
  max?: number;
}

/** A slash command's options, or a modal. */
export interface FormScreen {
  name: string;
  title: string;
  help?: string;
  fields: FieldScreen[];
}

export interface ChannelScreen {
  id: string;
  name: string;
  /** Of a thread. */
  parentId?: string;
  latestMessageId?: string;
}

export interface LeagueScreen {
  server: string;
  /** The one that the bot speaks there. */
  language: Locale;
  members: { id: string; name: string; isAdmin: boolean; roles: string[] }[];
  channels: ChannelScreen[];
  /** Of users, roles and channels, by id. */
  names: Record<string, string>;
  /** Whose eyes see which channel. */
  memberId: string;
  channelId: string;
  messages: MessageScreen[];
  commands: FormScreen[];
  links: Hyperlink[];
  hint: Hint;
}

/** Each part is sent when it changes. */
export interface Screen {
  chat: ChatScreen;
  realm: RealmScreen;
  league: LeagueScreen;
}

export interface ActionResult {
  error?: string;
  modal?: FormScreen;
  suggestions?: Choice[];
}
