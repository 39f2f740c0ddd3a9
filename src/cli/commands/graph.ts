import { Option } from 'commander';
import type { Format } from '../../ops/graph/index.ts';
import { machinesOf, type NamedMachine } from '../../ops/graph/machines.ts';
import type { CommandLine, Game } from '../../platform/game.ts';
import { Problem } from '../../runtime/problem.ts';

interface Options {
  format: Format;
  outline?: boolean;
  write?: string;
  check?: string;
}

export function graphCommand({ program }: CommandLine, games: Game[]): void {
  program
    .command('graph')
    .description('draw a state machine from its definition')
    .argument('[machine]', 'a kind of actor, or game/kind; without one, all of them')
    .addOption(new Option('--format <format>').choices(['mermaid', 'dot', 'svg', 'json']).default('mermaid'))
    .option('--outline', 'name only the states and events; JSON always has everything')
    .option('--write <folder>', 'draw every machine into a folder')
    .option('--check <folder>', 'fail unless that folder is up to date')
    .action(async (machine: string | undefined, { format, outline, write, check }: Options) => {
      const machines = machinesOf(games.map(({ definition }) => definition));
      if (write) return (await import('../../ops/graph/gallery.ts')).writeGallery(machines, write);
      if (check) return checkGallery(machines, check);
      const { drawAll, drawOne } = await import('../../ops/graph/index.ts');
      const detail = outline ? 'outline' : 'full';
      const drawing = machine
        ? drawOne(machines, machine, format, detail)
        : drawAll(machines, format, detail);
      process.stdout.write(`${await drawing}\n`);
    });
}

async function checkGallery(machines: NamedMachine[], folder: string): Promise<void> {
  const stale = await (await import('../../ops/graph/gallery.ts')).staleFiles(machines, folder);
  if (stale.length === 0) return;
  throw new Problem(`Out of date in ${folder}: ${stale.join(', ')}. Run troupe graph --write ${folder}.`);
}
