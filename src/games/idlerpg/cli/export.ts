import type { Command } from 'commander';
import { parentCommand } from '../../../platform/terminal/parents.ts';

export function register(program: Command): void {
  parentCommand(program, 'export')
    .command('irpg')
    .description("write a realm to standard output as the classic bot's irpg.db")
    .option('--realm <id>', 'the realm (default: the only one, or main)')
    .action(async ({ realm }: { realm?: string }) => {
      const { exportRealm } = await import('../classic/commands.ts');
      const { withApp } = await import('../../../cli/with-app.ts');
      process.stdout.write(await withApp((app) => exportRealm(app, realm)));
    });
}
