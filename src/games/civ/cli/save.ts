import type { CommandLine } from '../../../platform/game.ts';

export function saveCommand({ program }: CommandLine): void {
  program
    .command('save')
    .description('read a Civilization V save: its turn, seats and nations')
    .argument('<file>', 'a .Civ5Save')
    .option('--json', 'print the reading as JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { describeSave, readSaveFile } = await import('../saves/report.ts');
      const reading = await readSaveFile(file);
      process.stdout.write(`${json ? JSON.stringify(reading, undefined, 2) : describeSave(reading)}\n`);
      if (!reading.hasBody) {
        process.stderr.write(`${file} is truncated after its header, so the game cannot load it.\n`);
      }
    });
}
