#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Problem } from '../problem.ts';

interface CommandModule {
  register(program: Command): void;
}

const program = new Command('troupe')
  .description(manifest.description)
  .version(manifest.version)
  .configureHelp({ sortSubcommands: true });

const folder = new URL('commands/', import.meta.url);
for (const file of readdirSync(folder).filter((name) => /^[\w-]+\.[jt]s$/.test(name))) {
  const command: CommandModule = await import(new URL(file, folder).href);
  command.register(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
