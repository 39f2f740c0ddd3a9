import type { Command } from 'commander';

const DESCRIPTIONS = {
  import: "bring a community's history in",
  export: "write a community's history out",
  erase: 'remove data for good',
};

/** The command that several games hang their subcommands on, made by whichever comes first. */
export function parentCommand(program: Command, name: keyof typeof DESCRIPTIONS): Command {
  const existing = program.commands.find((command) => command.name() === name);
  return existing ?? program.command(name).description(DESCRIPTIONS[name]);
}
