import { Option } from 'commander';
import type { RestoreOptions } from '../../platform/backup/restore.ts';
import type { CommandLine } from '../../platform/game.ts';
import { Problem } from '../../runtime/problem.ts';

export function backupCommand({ program, withApp }: CommandLine): void {
  program
    .command('backup')
    .description('copy every world and its saves into one checked file, while the games run')
    .argument('[file]', 'such as troupe.jsonl.gz (default: a new one in BACKUP_DIR)')
    .action(async (file: string | undefined) => {
      const { backUpByHand } = await import('../../platform/backup/by-hand.ts');
      process.stdout.write(`${await withApp((app) => backUpByHand(app, file))}\n`);
    });

  program
    .command('restore')
    .description('bring a backup back into an empty Redis, or one world of it into any')
    .argument('<file>', 'written by troupe backup, or by the schedule')
    .option('--world <id>', "only this realm, or this Discord server's league")
    .option('--replace', 'with --world: back up the world that is there, and overwrite it')
    .action(async (file: string, options: RestoreOptions) => {
      const { restore } = await import('../../platform/backup/restore.ts');
      const { describeDamage } = await import('../../platform/backup/damage.ts');
      const { describeTally } = await import('../../platform/backup/format.ts');
      const restored = await withApp((app) => restore(app, file, options), { isForRestore: true });
      process.stdout.write(`Restored ${describeTally(restored)} from ${file}.\n`);
      if (restored.undoPath) process.stdout.write(`What it replaced is in ${restored.undoPath}.\n`);
      if (restored.damage.length === 0) return;
      throw new Problem(
        `The backup had ${describeDamage(restored.damage)}. All else is restored. Run "troupe doctor" to repair that.`,
      );
    });

  program
    .command('repair')
    .description('take a damaged record from a backup, or set it aside')
    .argument('<world>', 'as troupe doctor names it, such as main')
    .argument('<record>', 'such as player/7')
    .option('--from <file>', "put this backup's copy in its place")
    .addOption(new Option('--set-aside', 'move it to a file, and play on without it').conflicts('from'))
    .action(async (world: string, record: string, options: { from?: string; setAside?: boolean }) => {
      const { from } = options;
      if (!from && !options.setAside) throw new Problem('Choose --from FILE or --set-aside.');
      const { setAside, takeFromBackup } = await import('../../platform/backup/repair.ts');
      const { META_KEY } = await import('../../platform/backup/fresh-meta.ts');
      if (from) {
        await withApp((app) => takeFromBackup(app, world, record, from));
        process.stdout.write(
          `${record} in ${world} is back from ${from}. Erase again anyone who has been erased since.\n`,
        );
      } else {
        const path = await withApp((app) => setAside(app, world, record), {
          skipsVersionCheck: record === META_KEY,
        });
        process.stdout.write(`Set ${record} in ${world} aside, in ${path}.\n`);
      }
      process.stdout.write(
        'If Troupe is running, restart it: the record may have held settings or timers.\n',
      );
    });
}
