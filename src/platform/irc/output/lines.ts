/** Turns text into protocol lines that are only ever text, whoever wrote it. */
import type { Recipient } from './recipients.ts';

/** A line is 512 bytes with the command, the target and the sender's mask that the server puts in front. */
const MAX_TEXT_BYTES = 350;
/** Line breaks, CTCP and colour codes, and what would reorder the text around it. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu;
/** Services and other bots obey channel lines that start with `!`, `.` and the like, and so can a name. */
const LIKE_A_BOT_COMMAND = /^(?=[!-/:-@[-`{-~])/;

/** A private line is given its nick only when it is sent. */
export type Line = string | { to: Recipient; text: string; command?: 'PRIVMSG' };

/** Those of IRC's colours that can be read on white and on black. */
const COLOURS = { green: '03', red: '04', purple: '06', orange: '07', teal: '10' };
export type Colour = keyof typeof COLOURS;

/** Nothing is left to send to someone who has gone. */
export function spell(line: Line): string | undefined {
  return typeof line === 'string'
    ? line
    : line.to.nick && `${line.command ?? 'NOTICE'} ${line.to.nick} :${line.text}`;
}

export function notice(to: Recipient, text: string): Line[] {
  return wrap(text).map((part) => ({ to, text: part }));
}

/** Another bot may answer this, as it may not a notice. */
export function privateMessage(to: Recipient, text: string): Line[] {
  return wrap(text).map((part) => ({ to, text: part, command: 'PRIVMSG' }));
}

export function channelMessage(channel: string, text: string, colour?: Colour): string[] {
  return wrap(text).map((part) => {
    const safe = part.replace(LIKE_A_BOT_COMMAND, '» ');
    return `PRIVMSG ${channel} :${colour ? `\u0003${COLOURS[colour]}${safe}\u000F` : safe}`;
  });
}

export function topic(channel: string, text: string): string {
  return `TOPIC ${channel} :${wrap(text)[0] ?? ''}`;
}

/** Breaks between sentences or words where it can, and never inside a character. */
function wrap(text: string): string[] {
  const parts = [];
  let rest = text.replace(UNSAFE, ' ').trim();
  while (Buffer.byteLength(rest) > MAX_TEXT_BYTES) {
    const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(MAX_TEXT_BYTES));
    const breaks = [rest.lastIndexOf('. ', read - 1) + 1, rest.lastIndexOf(' ', read)];
    const end = breaks.find((index) => index > read / 2) ?? read;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return rest ? [...parts, rest] : parts;
}
