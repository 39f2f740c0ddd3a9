import type { Command } from 'commander';
import { formatSection, formatVerdict } from '../../ops/doctor/report.ts';
import type { Finding } from '../../platform/finding.ts';
import { globalOptions } from '../program.ts';

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, Redis, IRC and Discord, and say how to fix what is wrong')
    .action(async () => {
      const { examine } = await import('../../ops/doctor/examine.ts');
      const findings: Finding[] = [];
      const { config: file, trial: wantsTrial } = globalOptions();
      for await (const section of examine({ file }, { wantsTrial })) {
        process.stdout.write(formatSection(section));
        findings.push(...section.findings);
      }
      process.stdout.write(formatVerdict(findings));
      if (findings.some(({ isOk }) => !isOk)) process.exitCode = 1;
    });
}
