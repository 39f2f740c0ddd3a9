import { plain } from '../../../platform/discord/text.ts';

export const MAX_MESSAGE_LENGTH = 2000;

/** The game's text, shown exactly as it is. A line that ends in `url` keeps that as a link, with no preview. */
export function asTyped(text: string, url?: string): string {
  const escape = (line: string): string =>
    url && line.endsWith(` ${url}`) ? `${plain(line.slice(0, -url.length))} <${url}>` : plain(line);
  return text.split('\n').map(escape).join('\n');
}

export function clipped(text: string, maxLength = MAX_MESSAGE_LENGTH): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
