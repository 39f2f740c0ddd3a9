import type { Person } from '../../../../../machines/civ/rules/authority.ts';
import { oneLine, plain } from '../../../../platform/discord/text.ts';

export function boldName({ name }: Person): string {
  return `**${plain(name)}**`;
}

/** For labels and tables, which show no markup but have little room. The tag of a namesake is never cut. */
export function shortName({ name }: Person, length = 32): string {
  const tag = / #\w{4,8}$/.exec(name)?.[0] ?? '';
  return shorten(name.slice(0, name.length - tag.length), length - tag.length) + tag;
}

export function shorten(text: string, length: number): string {
  const letters = Array.from(oneLine(text));
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : letters.join('');
}

/** An imported player may have no Discord id, and Discord refuses a message that would ping one. */
export function isMentionable(id: string): boolean {
  return /^\d{15,20}$/.test(id);
}

type Part = string | false | null | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Full only at 1 and empty only at 0, so that nearly there does not look like done. */
export function bar(share: number, length = 10): string {
  const filled = share > 0 ? Math.max(1, Math.floor(share * length)) : 0;
  return '▰'.repeat(filled) + '▱'.repeat(length - filled);
}

export function timestamp(atMs: number): string {
  return new Date(atMs).toISOString();
}
