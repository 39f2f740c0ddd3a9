import { Option } from 'commander';
import type { CommandLine } from '../../../platform/game.ts';
import { parentCommand } from '../../../platform/terminal/parents.ts';
import { startProgress } from '../../../platform/terminal/progress.ts';
import type { ImportOptions, SheetFile } from '../sheets/import.ts';
import { DATE_ORDERS, guildOption, timeZoneOption } from '../sheets/options.ts';

interface Options extends Omit<ImportOptions, 'players'> {
  guild: string;
  players?: string;
  dryRun?: boolean;
}

export function importCommand({ program, withApp }: CommandLine): void {
  parentCommand(program, 'import')
    .command('civ')
    .description("import a league's games, or its standings, from a spreadsheet saved as CSV")
    .argument('<file>', 'one row for each seat of each game')
    .addOption(guildOption())
    .option('--players <file>', 'a second sheet that maps nicknames to ids')
    .option('--ratings', 'the sheet holds standings: take them as opening ratings')
    .option('--dry-run', 'check everything and write nothing')
    .option('--overwrite', 'replace games or ratings that differ from the sheet')
    .addOption(timeZoneOption())
    .addOption(new Option('--date-order <order>', 'for dates like 03/04/2026').choices(DATE_ORDERS))
    .option('--encoding <name>', 'of the files (default: detected)')
    .action((path: string, options: Options) => importLeague(withApp, path, options));
}

async function importLeague(
  withApp: CommandLine['withApp'],
  path: string,
  { guild, dryRun = false, ...options }: Options,
): Promise<void> {
  const { civ } = await import('../../../../machines/civ/index.ts');
  const { checkImport, describeImport, writeImport } = await import('../sheets/import.ts');
  const { readSheetFile } = await import('../sheets/text.ts');

  const open = async (name: string): Promise<SheetFile> => ({ name, bytes: await readSheetFile(name) });
  const file = await open(path);
  const players = options.players === undefined ? undefined : await open(options.players);

  await withApp(async ({ runtime }) => {
    const league = runtime.world(civ, guild);
    const checked = await checkImport(league, file, { ...options, players });
    for (const warning of checked.warnings) process.stderr.write(`Warning: ${warning}\n`);
    if (!dryRun) {
      const progress = startProgress('Importing', checked.members.length + checked.games.length);
      await writeImport(league, checked, (written) => progress.update(written)).finally(() =>
        progress.finish(),
      );
    }
    process.stdout.write(describeImport(checked, dryRun));
  });
}
