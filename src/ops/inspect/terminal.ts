import type { Explanation } from '../../platform/console/answers.ts';
import { duration, entryText, signedDuration, stateName, timestamp } from '../../platform/console/wording.ts';
/** A report as plain text. */
import { formats } from '../../platform/wording/formats.ts';
import type { ActorReport } from './report.ts';
import type { Match } from './search.ts';
import type { Step } from './steps.ts';

const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

/** Names come from strangers, and a control character could take over the terminal. */
function printable(lines: string[]): string {
  return lines.map((line) => `${line.replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD')}\n`).join('');
}

function section(title: string, lines: string[]): string[] {
  return ['', title, ...indent(lines.length > 0 ? lines : ['none'])];
}

function columns(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}

function explanationLines({ question, answer, tables }: Explanation): string[] {
  const tableLines = tables.flatMap(({ title, rows }) =>
    section(title, columns(rows.map(({ label, seconds }) => [label, signedDuration(seconds)]))),
  );
  return section(question, [...answer, ...tableLines]);
}

function stepLines({ wallMs, name, agent, before, after, changes, refused }: Step): string[] {
  const move = before && stateName(before) !== stateName(after) ? `${stateName(before)} → ` : '';
  return [
    `${timestamp(wallMs)}  ${name}  by ${agent}  [${move}${stateName(after)}]${refused ? `  refused: ${refused}` : ''}`,
    ...indent(changes.map((change) => `${change.field}: ${change.before} → ${change.after}`)),
  ];
}

export function reportText(report: ActorReport): string {
  const { world, address, label, state, hasEnded, context, clockRate, timers, history, explanation } = report;
  const pace = clockRate === 0 ? ', once the clock runs' : ` at ${formats.en.number(clockRate)}× speed`;
  const timerRows = timers.map(({ name, secondsLeft }) => [
    name,
    `in ${duration(secondsLeft)}${clockRate === 1 ? '' : pace}`,
  ]);
  return printable([
    `${label}  (${world}/${address})`,
    `State: ${stateName(state)}${hasEnded ? ' (ended)' : ''}`,
    ...(explanation ? explanationLines(explanation) : []),
    ...section('Timers', columns(timerRows)),
    ...section(
      'Context',
      Object.entries(context ?? {}).map(([field, value]) => `${field}: ${JSON.stringify(value)}`),
    ),
    ...section('History, newest first', history.flatMap(stepLines)),
    ...report.logs.flatMap(({ name, entries }) => section(`Log: ${name}`, entries.map(entryText))),
  ]);
}

export function matchesText(matches: Match[]): string {
  return printable(
    indent(columns(matches.map(({ world, address, label, note }) => [`${world}/${address}`, label, note]))),
  );
}
