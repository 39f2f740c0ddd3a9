import { Option } from 'commander';
import type { Format } from '../../ops/graph/index.ts';
import type { CommandLine } from '../../platform/game.ts';
import { Problem } from '../../runtime/problem.ts';

interface Options {
  format: Format;
  outline?: boolean;
  write?: string;
  check?: string;
}

export function graphCommand({ program }: CommandLine): void {
  program
    .command('graph')
    .description('draw a state machine from its definition')
    .argument('[machine]', 'player, game and so on; without one, all of them')
    .addOption(new Option('--format <format>').choices(['mermaid', 'dot', 'svg', 'json']).default('mermaid'))
    .option('--outline', 'in dot and svg, name only the events that stay in a state')
    .option('--write <folder>', 'draw every machine into a folder')
    .option('--check <folder>', 'fail unless that folder is up to date')
    .action(async (machine: string | undefined, { format, outline, write, check }: Options) => {
      if (write) return (await import('../../ops/graph/gallery.ts')).writeGallery(write);
      if (check) return checkGallery(check);
      const { draw, drawAll } = await import('../../ops/graph/index.ts');
      const detail = outline ? 'outline' : 'full';
      process.stdout.write(`${await (machine ? draw(machine, format, detail) : drawAll(format, detail))}\n`);
    });
}

async function checkGallery(folder: string): Promise<void> {
  const stale = await (await import('../../ops/graph/gallery.ts')).staleFiles(folder);
  if (stale.length === 0) return;
  throw new Problem(`Out of date in ${folder}: ${stale.join(', ')}. Run troupe graph --write ${folder}.`);
}
