import { Option } from 'commander';
import type { App } from '../../../platform/app.ts';
import type { CommandLine } from '../../../platform/game.ts';
import { parentCommand } from '../../../platform/terminal/parents.ts';
import { Problem } from '../../../runtime/problem.ts';
import { guildOption } from '../sheets/options.ts';

interface Options {
  guild: string;
  ratings?: boolean;
  bom?: boolean;
  xlsx?: boolean;
}

export function exportCommand({ program, withApp }: CommandLine): void {
  parentCommand(program, 'export')
    .command('civ')
    .description("write a league's games to standard output, as CSV")
    .addOption(guildOption())
    .option('--ratings', "write the current season's ratings instead")
    .option('--bom', 'begin with a byte-order mark, without which Excel garbles Cyrillic')
    .addOption(new Option('--xlsx', 'write a workbook instead, in which ids stay text').conflicts('bom'))
    .action((options: Options) => withApp((app) => exportLeague(app, options)));
}

async function exportLeague(app: App, { guild, ratings, bom, xlsx }: Options): Promise<void> {
  if (xlsx && process.stdout.isTTY)
    throw new Problem('A workbook is not text. Send it to a file: > league.xlsx');
  const { storedLeague } = await import('./league.ts');
  const { historySheet, ratingsSheet, toCsv, toXlsx } = await import('../sheets/export.ts');

  const world = await storedLeague(app, guild);
  const sheet = await world.read(({ view }) => (ratings ? ratingsSheet(view) : historySheet(view)));
  process.stdout.write(xlsx ? await toXlsx(sheet) : `${bom ? '\uFEFF' : ''}${toCsv(sheet)}`);
}
