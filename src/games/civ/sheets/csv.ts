/** From a sheet's text to its rows: the separator, the header and what stands above it. */
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { quote, type Findings } from './findings.ts';
import { findHeader, MAX_LINES, MAX_LINES_ABOVE_HEADER, tidy, type Grid, type GridRow } from './grid.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_LINE_LENGTH = 65_536;

const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: '\n',
};

interface Header extends GridRow {
  separator: string;
}

/** Undefined if there is no header. */
export function readCsv(text: string, findings: Findings): Grid | undefined {
  const lines = linesOf(text, findings);
  const header = findHeader(
    lines
      .slice(0, MAX_LINES_ABOVE_HEADER)
      .flatMap((line, index) =>
        SEPARATORS.map((separator) => ({ line: index + 1, separator, texts: splitLine(line, separator) })),
      ),
  );
  return header && { header, rows: readRows(lines, header, findings) };
}

function linesOf(text: string, findings: Findings): string[] {
  if (text === '') findings.fatal(0, (say) => say('empty'));
  const lines = text.split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) findings.fatal(0, (say) => say('tooManyLines', { limit: MAX_LINES }));
  const tooLong = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (tooLong >= 0) findings.fatal(tooLong + 1, (say) => say('lineTooLong', { limit: MAX_LINE_LENGTH }));
  return lines;
}

function splitLine(line: string, separator: string): string[] {
  try {
    return (parse(line, { ...LENIENT, delimiter: separator })[0] ?? []).map(textOf);
  } catch {
    // A title need not be CSV.
    return [];
  }
}

function readRows(lines: string[], header: Header, findings: Findings): GridRow[] {
  const {
    separator,
    texts: { length: width },
  } = header;
  const rows: GridRow[] = [];
  let line = header.line + 1;
  const take = (fields: string[]): null => {
    const texts = fields.map(textOf);
    const cells = texts.findLastIndex((text) => text !== '') + 1;
    if (cells <= width) rows.push({ line, texts });
    else
      findings.error(line, (say) =>
        say('tooManyCells', { cells, width, separator: separator === '\t' ? say('aTab') : quote(separator) }),
      );
    line += fields.join('').split('\n').length;
    return null;
  };
  try {
    parse(lines.slice(header.line).join('\n'), { ...LENIENT, delimiter: separator, on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    findings.fatal(line, (say) => say('openQuote'));
  }
  return rows;
}

/** A space after the separator hides a cell's quotation marks from the parser. */
function textOf(field: string): string {
  const text = tidy(field);
  const isPaddedQuote = field.startsWith(' ') && /^"[^]*"$/.test(text);
  return isPaddedQuote ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}
