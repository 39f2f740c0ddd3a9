import type { Finding } from '../../platform/finding.ts';

export interface Section {
  title: string;
  findings: Finding[];
}

function markOf({ isOk, fix }: Finding): string {
  if (!isOk) return 'FAIL';
  return fix ? 'warn' : 'ok';
}

export function formatSection({ title, findings }: Section): string {
  const lines = findings.flatMap((finding) => [
    `  ${markOf(finding).padEnd(6)}${finding.detail}`,
    ...(finding.fix ? [`        Fix: ${finding.fix.replaceAll('\n', '\n             ')}`] : []),
  ]);
  return `${title}\n${lines.join('\n')}\n\n`;
}

export function formatVerdict(findings: Finding[]): string {
  const count = (mark: string, noun: string): string => {
    const { length } = findings.filter((finding) => markOf(finding) === mark);
    return `${length || 'no'} ${noun}${length === 1 ? '' : 's'}`;
  };
  return `Found ${count('FAIL', 'problem')} and ${count('warn', 'warning')}.\n`;
}
