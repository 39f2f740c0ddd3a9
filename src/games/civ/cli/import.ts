import { Option } from 'commander';
import type { CommandLine } from '../../../platform/game.ts';
import { parentCommand } from '../../../platform/terminal/parents.ts';
import { startProgress } from '../../../platform/terminal/progress.ts';
import { LOCALES, type Locale } from '../../../platform/wording/locale.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { ImportOptions, SheetFile } from '../sheets/import.ts';
import { DATE_ORDERS, guildOption, timeZoneOption } from '../sheets/options.ts';

interface Options extends Omit<ImportOptions, 'players'> {
  guild: string;
  players?: string;
  dryRun?: boolean;
  undo?: boolean;
  language: Locale;
}

export function importCommand({ program, withApp }: CommandLine): void {
  const command = parentCommand(program, 'import').command('civ');
  command
    .description("import a league's games, or its standings, from a spreadsheet")
    .argument('[file]', 'CSV or .xlsx, with a row for each seat or for each game')
    .addOption(guildOption())
    .option('--players <file>', 'a second sheet that maps nicknames to ids')
    .option('--ratings', 'the sheet holds standings: take them as opening ratings')
    .option('--sheet <name>', "which of a workbook's sheets (default: the one that fits)")
    .option('--dry-run', 'check everything and write nothing')
    .option('--overwrite', 'replace games or ratings that differ from the sheet')
    .option('--undo', 'take the last import back, instead of reading a file')
    .addOption(timeZoneOption())
    .addOption(new Option('--date-order <order>', 'for dates like 03/04/2026').choices(DATE_ORDERS))
    .option('--encoding <name>', 'of the files (default: detected)')
    .addOption(new Option('--language <code>', 'of the report').choices(LOCALES).default('en'))
    .action((path: string | undefined, options: Options) => {
      if (options.undo && path !== undefined) return command.error('error: --undo takes no file');
      if (options.undo) return undoImport(withApp, options);
      if (path === undefined) return command.error("error: missing required argument 'file'");
      return importLeague(withApp, path, options);
    });
}

async function importLeague(
  withApp: CommandLine['withApp'],
  path: string,
  { guild, dryRun = false, ...options }: Options,
): Promise<void> {
  const { civ } = await import('../../../../machines/civ/index.ts');
  const { sheetWords } = await import('../locales/sheets/index.ts');
  const { checkImport, describeImport, writeImport } = await import('../sheets/import.ts');
  const { readSheetFile } = await import('../sheets/text.ts');

  const say = sheetWords[options.language];
  const open = async (name: string): Promise<SheetFile> => ({ name, bytes: await readSheetFile(name, say) });
  const file = await open(path);
  const players = options.players === undefined ? undefined : await open(options.players);

  await withApp(async ({ runtime }) => {
    const league = runtime.world(civ, guild);
    const checked = await checkImport(league, file, { ...options, players });
    for (const text of checked.warnings) process.stderr.write(`${say('warning', { text })}\n`);
    if (!dryRun) {
      const progress = startProgress('Importing', checked.members.length + checked.games.length);
      await writeImport(league, checked, { onProgress: (done) => progress.update(done) }).finally(() =>
        progress.finish(),
      );
    }
    process.stdout.write(`${describeImport(checked, dryRun).join('\n')}\n`);
  });
}

async function undoImport(
  withApp: CommandLine['withApp'],
  { guild, dryRun, language }: Options,
): Promise<void> {
  const { civ } = await import('../../../../machines/civ/index.ts');
  const { sheetWords } = await import('../locales/sheets/index.ts');
  const { describeUndo, planUndo, writeUndo } = await import('../sheets/undo.ts');

  await withApp(async ({ runtime }) => {
    const league = runtime.world(civ, guild);
    const noImport = new Problem(sheetWords[language]('noImport'));
    const undo = await league.read(({ view }) => planUndo(view));
    if (!undo) throw noImport;
    if (!dryRun) {
      const progress = startProgress('Taking back', undo.addresses.length);
      const isDone = await writeUndo(league, undo, { onProgress: (done) => progress.update(done) }).finally(
        () => progress.finish(),
      );
      if (!isDone) throw noImport;
    }
    const lines = await league.read(({ view }) => describeUndo(language, undo, dryRun ? undefined : view));
    process.stdout.write(`${lines.join('\n')}\n`);
  });
}
