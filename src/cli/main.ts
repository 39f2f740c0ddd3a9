#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import type { Command } from 'commander';
import { Problem } from '../problem.ts';
import { program } from './program.ts';

interface CommandModule {
  register(program: Command): void;
}

const folder = new URL('commands/', import.meta.url);
for (const file of readdirSync(folder).filter((name) => /^[\w-]+\.[jt]s$/.test(name))) {
  const command: CommandModule = await import(new URL(file, folder).href);
  command.register(program);
}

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
