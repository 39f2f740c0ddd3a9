import type { CommandLine } from '../../platform/game.ts';

export function backupCommand({ program, withApp }: CommandLine): void {
  program
    .command('backup')
    .description('copy every world and its saves into one file, while the games run')
    .argument('<file>', 'such as troupe.jsonl.gz')
    .action(async (file: string) => {
      const { backUpByHand } = await import('../../platform/backup/by-hand.ts');
      const { describeTally } = await import('../../platform/backup/format.ts');
      const tally = await withApp((app) => backUpByHand(app, file));
      process.stdout.write(`Wrote ${describeTally(tally)} to ${file}.\n`);
    });

  program
    .command('restore')
    .description('bring a backup back into an empty Redis')
    .argument('<file>', 'written by troupe backup, or by the schedule')
    .action(async (file: string) => {
      const { restore } = await import('../../platform/backup/restore.ts');
      const { describeTally } = await import('../../platform/backup/format.ts');
      const tally = await withApp((app) => restore(app, file), { isForRestore: true });
      process.stdout.write(`Restored ${describeTally(tally)} from ${file}.\n`);
    });
}
