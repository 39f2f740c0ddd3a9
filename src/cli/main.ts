#!/usr/bin/env node
import { register as exportCiv } from '../games/civ/cli/export.ts';
import { register as importCiv } from '../games/civ/cli/import.ts';
import { register as save } from '../games/civ/cli/save.ts';
import { register as admin } from '../games/idlerpg/cli/admin.ts';
import { register as exportIrpg } from '../games/idlerpg/cli/export.ts';
import { register as importIrpg } from '../games/idlerpg/cli/import.ts';
import { register as simulate } from '../games/idlerpg/cli/simulate.ts';
import { Problem } from '../runtime/problem.ts';
import { register as backup } from './commands/backup.ts';
import { register as doctor } from './commands/doctor.ts';
import { register as graph } from './commands/graph.ts';
import { register as inspect } from './commands/inspect.ts';
import { register as start } from './commands/start.ts';
import { program } from './program.ts';

const commands = [start, doctor, backup, graph, inspect];
const gameCommands = [admin, exportIrpg, importIrpg, simulate, exportCiv, importCiv, save];
for (const register of [...commands, ...gameCommands]) register(program);

// A reader that has seen enough (`troupe export irpg | head`), or a closed terminal, is no failure of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EIO') return;
    if (stream === process.stdout) process.stderr.write(`Cannot write the output: ${error.message}\n`);
    process.exitCode = 1;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  // What the system refused, such as a folder that cannot be made, names its path and is no bug either.
  if (!(error instanceof Problem || (error instanceof Error && 'syscall' in error))) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
