/** Keeps what people wrote from being read as markup or a mention. */

/** Line breaks, and the marks that turn the rest of a line back to front. */
const INVISIBLE = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
/** More than discord.js's `escapeMarkdown` takes, which lets mentions, quotes and bare links through. */
const MARKUP = /[\\*_~|`<>[\]#@]|:(?=\S)|^-|(?<=^\d+)\./g;

export function oneLine(text: string): string {
  return text.replace(INVISIBLE, ' ').trim() || '?';
}

/** Someone's own words, to be shown exactly as typed. */
export function plain(text: string): string {
  return oneLine(text).replace(MARKUP, '\\$&');
}

/** Nothing can be escaped in a code block, so a backtick that might end it becomes a lookalike. */
export function table(rows: string[]): string {
  return ['```', ...rows.map((row) => row.replaceAll('`', 'ˋ')), '```'].join('\n');
}
