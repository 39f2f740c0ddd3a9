/**
 * A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first. One that splits rows
 * at semicolons or tabs starts a cell after those too. Apostrophes already there get one more, so this can be undone.
 */
const FORMULA = /(^|[;\t\r\n])(?=['" ]*[=+\-@＝＋－＠])/g;
const DEFUSED = /(^|[;\t\r\n])'(?=['" ]*[=+\-@＝＋－＠])/g;

export function defuse(text: string): string {
  return text.replaceAll(FORMULA, "$1'");
}

export function undefuse(text: string): string {
  return text.replaceAll(DEFUSED, '$1');
}
