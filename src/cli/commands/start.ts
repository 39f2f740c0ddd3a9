import type { Command } from 'commander';
import { parseRoles, ROLES } from '../../app/roles.ts';
import { globalOptions } from '../program.ts';
import { stopRequested } from '../signals.ts';

export function register(program: Command): void {
  program
    .command('start')
    .description('run the configured games, or a trial of both when there are none')
    .option('--roles <list>', 'which parts to run in this process', ROLES.join(','))
    .action(async (options: { roles: string }) => {
      const roles = parseRoles(options.roles);
      const stopping = new AbortController();
      const stopped = stopRequested().then(() => stopping.abort());
      const { config: file, trial: wantsTrial = false } = globalOptions();

      const { startServer } = await import('../../app/server.ts');
      const server = await startServer({ sources: { file }, roles, wantsTrial, signal: stopping.signal });
      if (!stopping.signal.aborted) process.stdout.write(server.banner);
      await Promise.race([stopped, server.outdated]).finally(() => server.stop());
    });
}
