import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { CommandLine, Game } from '../platform/game.ts';
import { Problem } from '../runtime/problem.ts';
import { backupCommand } from './commands/backup.ts';
import { doctorCommand } from './commands/doctor.ts';
import { graphCommand } from './commands/graph.ts';
import { inspectCommand } from './commands/inspect.ts';
import { startCommand } from './commands/start.ts';
import type { GlobalOptions } from './options.ts';

const HOST_COMMANDS = [startCommand, doctorCommand, backupCommand, graphCommand, inspectCommand];

/** Carries out this process's command line, as a host of these games. */
export async function run(games: Game[]): Promise<void> {
  forgiveClosedOutput();
  try {
    await programFor(games).parseAsync();
  } catch (error) {
    // What the system refused, such as a folder that cannot be made, names its path and is no bug either.
    if (!(error instanceof Problem || (error instanceof Error && 'syscall' in error))) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  }
}

export function programFor(games: Game[]): Command {
  const program = new Command('troupe')
    .description(manifest.description)
    .version(manifest.version)
    .option('--config <file>', 'the config file (default: troupe.toml, if there is one)')
    .option('--trial', "work on the trial's data")
    .configureHelp({ sortSubcommands: true, showGlobalOptions: true });
  const commandLine: CommandLine = {
    program,
    withApp: async (work, choice) =>
      (await import('./with-app.ts')).withApp(games, { ...program.opts<GlobalOptions>(), ...choice }, work),
    configFile: () => program.opts<GlobalOptions>().config,
  };
  for (const add of HOST_COMMANDS) add(commandLine, games);
  for (const add of games.flatMap(({ commands = [] }) => commands)) add(commandLine);
  return program;
}

/** A reader that has seen enough (`troupe export … | head`), or a closed terminal, is no failure of ours. */
function forgiveClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE' || error.code === 'EIO') return;
      if (stream === process.stdout) process.stderr.write(`Cannot write the output: ${error.message}\n`);
      process.exitCode = 1;
    });
  }
}
