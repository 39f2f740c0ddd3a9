import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

export const program = new Command('troupe')
  .description(manifest.description)
  .version(manifest.version)
  .option('--config <file>', 'the config file (default: troupe.toml, if there is one)')
  .option('--trial', "work on the trial's data")
  .configureHelp({ sortSubcommands: true, showGlobalOptions: true });

export function globalOptions(): { config?: string; trial?: boolean } {
  return program.opts();
}
