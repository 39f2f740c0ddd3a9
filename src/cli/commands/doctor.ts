import { formatSection, formatVerdict } from '../../ops/doctor/report.ts';
import type { Finding } from '../../platform/finding.ts';
import type { CommandLine, Game } from '../../platform/game.ts';
import type { GlobalOptions } from '../options.ts';

export function doctorCommand({ program }: CommandLine, games: Game[]): void {
  program
    .command('doctor')
    .description(
      'check the settings, Redis, the records, backups, IRC and Discord, and say how to fix what is wrong',
    )
    .action(async () => {
      const { examine } = await import('../../ops/doctor/examine.ts');
      const { installationOf } = await import('../installation.ts');
      const findings: Finding[] = [];
      const { config: file, trial: wantsTrial } = program.opts<GlobalOptions>();
      for await (const section of examine({ ...installationOf(games, { file }), wantsTrial })) {
        process.stdout.write(formatSection(section));
        findings.push(...section.findings);
      }
      process.stdout.write(formatVerdict(findings));
      if (findings.some(({ isOk }) => !isOk)) process.exitCode = 1;
    });
}
