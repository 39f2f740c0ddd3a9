import { Option } from 'commander';
import type { CommandLine } from '../../../platform/game.ts';
import { parentCommand } from '../../../platform/terminal/parents.ts';
import { startProgress, type Progress } from '../../../platform/terminal/progress.ts';

interface Flags {
  realm?: string;
  encoding?: string;
  dryRun?: boolean;
  overwrite?: boolean;
  skipExisting?: boolean;
}

const showProgress = (total: number): Progress => startProgress('Importing', total);

export function importCommand({ program, withApp, configFile }: CommandLine): void {
  parentCommand(program, 'import')
    .command('irpg')
    .alias('dawdle')
    .description('bring in a realm from the classic IdleRPG bot, one of its forks, or DawdleRPG')
    .argument('<path>', "the bot's folder or its .conf; or its irpg.db or SQLite file alone")
    .option('--realm <id>', 'the realm to bring them into (default: the only one, or main)')
    .option('--encoding <name>', 'how to read lines that are not UTF-8, such as windows-1251')
    .option('--dry-run', 'check and report, and write nothing')
    .option('--overwrite', 'replace characters of the same name')
    .addOption(new Option('--skip-existing', 'keep characters of the same name').conflicts('overwrite'))
    .action(async (path: string, { realm, encoding, dryRun = false, overwrite, skipExisting }: Flags) => {
      const { readSource } = await import('../classic/source.ts');
      const source = readSource(path, { wallMs: Date.now(), encoding });

      const { importRealm } = await import('../classic/commands.ts');
      const unlessOverwriting = skipExisting ? 'skip' : 'refuse';
      const policy = overwrite ? 'overwrite' : unlessOverwriting;
      const configPath = configFile() || process.env.TROUPE_CONFIG || 'troupe.toml';
      const options = { realm, policy, isDryRun: dryRun, configPath, showProgress } as const;
      process.stdout.write(await withApp((app) => importRealm(app, source, options)));
    });
}
