import { plain } from '../../../platform/discord/text.ts';

export const MAX_MESSAGE_LENGTH = 2000;

/** The game's text, shown exactly as it is. A line that ends in a page under `siteUrl` links to it, with no preview. */
export function asTyped(text: string, siteUrl: string): string {
  const escape = (line: string): string => {
    const [, words = '', url = ''] = /^(.*) (\S+)$/.exec(line) ?? [];
    const isPage = url.startsWith(siteUrl) && /^(\/\w+)?$/.test(url.slice(siteUrl.length));
    return isPage ? `${plain(words)} <${url}>` : plain(line);
  };
  return text.split('\n').map(escape).join('\n');
}

export function clipped(text: string, maxLength = MAX_MESSAGE_LENGTH): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
