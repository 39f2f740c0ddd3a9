import type { CommandLine } from '../../../platform/game.ts';

export function seasonCommand({ program, withApp }: CommandLine): void {
  program
    .command('season')
    .description('manage the seasons of an IdleRPG realm')
    .command('end')
    .description('make a backup, record the final table, and start everyone afresh')
    .option('--realm <id>', 'the realm, if there is more than one')
    .option('--yes', 'do it; without this, it only says what would happen')
    .action(({ realm, yes = false }: { realm?: string; yes?: boolean }) =>
      withApp(async (app) => (await import('./end-season.ts')).endSeason(app, realm, yes)),
    );
}
