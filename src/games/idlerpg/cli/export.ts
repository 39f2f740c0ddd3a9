import type { CommandLine } from '../../../platform/game.ts';
import { parentCommand } from '../../../platform/terminal/parents.ts';

export function exportCommand({ program, withApp }: CommandLine): void {
  parentCommand(program, 'export')
    .command('irpg')
    .description("write a realm to standard output as the classic bot's irpg.db")
    .option('--realm <id>', 'the realm (default: the only one, or main)')
    .action(async ({ realm }: { realm?: string }) => {
      const { exportRealm } = await import('../classic/commands.ts');
      process.stdout.write(await withApp((app) => exportRealm(app, realm)));
    });
}
