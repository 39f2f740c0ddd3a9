/** A report as plain text. */
import type { Explanation, TimeTable, WorkingLine } from '../../platform/console/answers.ts';
import {
  duration,
  entryText,
  exactDuration,
  signed,
  stateName,
  timestamp,
} from '../../platform/console/wording.ts';
import { alignColumns } from '../../platform/terminal/columns.ts';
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

function tableLines({ title, rows, sum }: TimeTable): string[] {
  const lines = rows.map(({ label, seconds }) => [label, signed(seconds, exactDuration)]);
  if (sum) {
    const { start, spent, total } = sum;
    lines.unshift([start.label, ` ${exactDuration(start.seconds)}`]);
    lines.push(
      [spent.label, `−${exactDuration(spent.seconds)}`],
      [total.label, `=${exactDuration(total.seconds)}`],
    );
  }
  return section(title, alignColumns(lines));
}

function workingLines({ label, amount, details }: WorkingLine): string[] {
  return [`${amount.padStart(5)}  ${label}`, ...details.map((detail) => `       ${detail}`)];
}

function explanationLines({ question, answer, tables, workings = [] }: Explanation): string[] {
  return section(question, [
    ...answer,
    ...tables.flatMap(tableLines),
    ...workings.flatMap(({ title, lines }) => section(title, lines.flatMap(workingLines))),
  ]);
}

function contextLines({ context, explanation }: ActorReport): string[] {
  const notes = Object.entries(explanation?.fieldNotes ?? {});
  return Object.entries(context ?? {}).flatMap(([field, value]) => [
    `${field}: ${JSON.stringify(value)}`,
    ...indent(notes.filter(([path]) => path.split('.')[0] === field).map((note) => note.join(': '))),
  ]);
}

function matchLines(matches: Match[]): string[] {
  return alignColumns(
    matches.map(({ world, worldName, address, label, note }) => [
      `${world}/${address}`,
      label,
      worldName === world ? note : `${note}, in ${worldName}`,
    ]),
  );
}

function stepLines({ wallMs, name, agent, before, after, changes, refused, announcements }: Step): string[] {
  const move = before && stateName(before) !== stateName(after) ? `${stateName(before)} → ` : '';
  return [
    `${timestamp(wallMs)}  ${name}  by ${agent}  [${move}${stateName(after)}]${refused ? `  refused: ${refused}` : ''}`,
    ...indent(announcements),
    ...indent(changes.map((change) => `${change.field}: ${change.before} → ${change.after}`)),
  ];
}

export function reportText(report: ActorReport): string {
  const {
    world,
    address,
    label,
    state,
    hasEnded,
    namesakes = [],
    clockRate,
    timers,
    history,
    explanation,
  } = report;
  const pace = clockRate === 0 ? ', once the clock runs' : ` at ${formats.en.number(clockRate)}× speed`;
  const timerRows = timers.map(({ name, secondsLeft }) => [
    name,
    `in ${duration(secondsLeft)}${clockRate === 1 ? '' : pace}`,
  ]);
  return printable([
    `${label}  (${world}/${address})`,
    `State: ${stateName(state)}${hasEnded ? ' (ended)' : ''}`,
    ...(namesakes.length > 0 ? section('Others of this name', matchLines(namesakes)) : []),
    ...(explanation ? explanationLines(explanation) : []),
    ...section('Timers', alignColumns(timerRows)),
    ...section('Context', contextLines(report)),
    ...section('History, newest first', history.flatMap(stepLines)),
    ...report.logs.flatMap(({ name, entries }) => section(`Log: ${name}`, entries.map(entryText))),
  ]);
}

export function matchesText(matches: Match[]): string {
  return printable(indent(matchLines(matches)));
}
